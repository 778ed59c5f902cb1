<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Leg, MapView, Review } from '../../backend/types';
  import IconButton from '../../parts/IconButton.svelte';
  import { t } from '../../text';
  import { type GridPoint, SIZE, lattice, lens, trail } from './mapDrawing';

  const LEGS = ['shortest', 'back', 'detour'] as const;

  const { review, map, stop }: { review: Review; map: MapView; stop: number } = $props();

  let zoom = $state(1);
  const disks = $derived(review.puzzle.disks);
  /** By then a single move is plain to see. */
  const closest = $derived(2 ** Math.max(disks - 4, 0));
  const here: GridPoint = $derived(map.path[stop] ?? [0, 0]);
  // The lens moves in jumps, so that most steps of the scrubber redraw only the dot.
  const snapped = (steps: number) =>
    zoom === 1 ? 0 : Math.round((steps * zoom * 4) / 2 ** disks) * (2 ** disks / zoom / 4);
  const middle = $derived(snapped(here[0]));
  const right = $derived(snapped(here[1]));
  const view = $derived(lens(disks, zoom, [middle, right]));
  const dot = $derived(view.project(here));

  /** Takes the lists out first: a prop read for each of 10,000 moves is slow. */
  const walked = ({ path, legs }: MapView, leg: Leg) => trail(view, path, (move) => legs[move] === leg);
</script>

<figure>
  <svg
    viewBox="0 {SIZE * 0.06} {SIZE} {SIZE * 0.88}"
    role="img"
    aria-label={t('review-mapPicture', { detours: review.detours.length })}
    data-testid="map"
  >
    <path class="lattice" d={lattice(view)} />
    <path class="ideal" d={trail(view, map.shortest, () => true)} />
    {#each LEGS as leg (leg)}<path class={leg} d={walked(map, leg)} />{/each}
    <circle cx={dot.x} cy={dot.y} r="6" />
  </svg>
  {#if closest > 1}
    <div class="zoom">
      <IconButton
        Icon={ZoomIn}
        isFramed
        label={t('review-zoomIn')}
        isOff={zoom === closest}
        onclick={() => (zoom = Math.min(zoom * 4, closest))}
      />
      <IconButton
        Icon={ZoomOut}
        isFramed
        label={t('review-zoomOut')}
        isOff={zoom === 1}
        onclick={() => (zoom = Math.max(zoom / 4, 1))}
      />
    </div>
  {/if}
  <figcaption class="quiet">
    {#each LEGS as leg (leg)}
      <span>
        <svg viewBox="0 0 26 8" aria-hidden="true"><path class={leg} d="M3 4H23" /></svg>{t(`leg-${leg}`)}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure,
  figure > svg {
    position: absolute;
    inset: 0;
  }

  figure > svg {
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .lattice {
    stroke: var(--quiet);
    stroke-width: 0.7;
    opacity: 0.45;
  }

  .ideal {
    stroke: var(--gold);
    stroke-width: 1.5;
  }

  .shortest {
    stroke: var(--gold);
  }

  .detour {
    stroke: var(--coral);
    stroke-width: 5;
  }

  .back {
    stroke: var(--text);
    stroke-width: 2.2;
    stroke-dasharray: 0.1 4.5;
  }

  circle {
    fill: var(--text);
    stroke: var(--ground-edge);
    stroke-width: 2;
  }

  .zoom {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    display: grid;
    gap: 0.3rem;
  }

  .zoom :global(.button) {
    background: var(--panel);
  }

  figcaption {
    position: relative;
    display: grid;
    width: fit-content;
    font-size: 0.76rem;
  }

  figcaption svg {
    width: 26px;
    margin-inline-end: 0.3rem;
  }

  @media (forced-colors: active) {
    path,
    .lattice,
    .ideal,
    .shortest,
    .back {
      stroke: CanvasText;
    }

    .detour,
    circle {
      stroke: Highlight;
    }
  }
</style>
