<!-- A tower of each size, which takes its colours once it has been played perfectly. -->
<script lang="ts">
  import type { PuzzleRecord } from '../../backend/types';
  import Tower from '../../board/Tower.svelte';
  import { t } from '../../text';
  import { fineClock } from '../../text/format';

  interface Props {
    towers: PuzzleRecord[];
    /** A puzzle's code. */
    chosen?: string;
    onchoose: (code: string) => void;
  }

  const { towers, chosen, onchoose }: Props = $props();
  const name = $props.id();
  const tallest = $derived(towers.at(-1)?.puzzle.disks);
</script>

<div class="shelf" role="radiogroup" aria-label={t('records-shelf')} data-testid="shelf">
  {#each towers as { puzzle, perfect } (puzzle.code)}
    {const time = $derived(perfect && fineClock(perfect.timeMs))}
    <label class={['option', { perfect, picked: puzzle.code === chosen }]}>
      <span class="tower"><Tower disks={puzzle.disks} scaleOf={tallest} dimmed={!perfect} /></span>
      <span class="caption" aria-hidden="true">{time ?? t('puzzle-disks', puzzle)}</span>
      <input
        type="radio"
        {name}
        aria-label={time ? t('records-perfectTower', { ...puzzle, time }) : t('records-missingTower', puzzle)}
        checked={puzzle.code === chosen}
        data-testid="tower-{puzzle.disks}"
        onchange={() => onchoose(puzzle.code)}
      />
    </label>
  {/each}
</div>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    width: min(100%, 68rem);
  }

  /* The plank stays level, whatever the towers' heights and however many lines a caption takes. */
  label {
    display: grid;
    grid-row: span 2;
    grid-template: 1fr auto / 100%;
    grid-template-rows: subgrid;
  }

  /* Each has its own length of the walnut plank. */
  .tower {
    align-self: end;
    margin-inline: -0.5px;
    padding: 0.4rem 3% 0.5rem;
    background: linear-gradient(#85532e, #a86f42 68%, #d9a46c 68% 71%, #4a2914 71%) bottom / 100% 1.25rem
      no-repeat;
    forced-color-adjust: none;
  }

  .tower :global(svg) {
    height: auto;
  }

  label:not(.perfect) .tower :global(svg) {
    opacity: 0.38;
  }

  .caption {
    place-self: start center;
    margin-block: 0.25rem;
    padding: 0 min(0.55rem, 1.2vw);
    border: 1.5px solid transparent;
    border-radius: 1rem;
    color: var(--quiet);
    font-size: min(0.84rem, 3.7vw);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .perfect .caption {
    color: var(--text);
  }

  .picked .caption {
    border-color: var(--gold);
    font-weight: 600;
  }

  @container app (width >= 39rem) and (aspect-ratio > 1.2) {
    .shelf {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
  }

  @media (forced-colors: active) {
    label:not(.picked) .caption {
      border-color: Canvas;
    }
  }
</style>
