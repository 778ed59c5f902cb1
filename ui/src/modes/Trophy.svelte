<!-- The finished tower, whole and uncovered. A goal that is no tower is shown on its board. -->
<script lang="ts" module>
  import type { RoundView } from '../backend/types';

  export type Shown = Pick<RoundView, 'puzzle' | 'perfect' | 'firstPerfect'> &
    Partial<Pick<RoundView, 'stacks'>>;
</script>

<script lang="ts">
  import Tower from '../board/Tower.svelte';
  import { type Sky, followSky } from '../board/sky';
  import GameBoard from '../parts/GameBoard.svelte';
  import Sparks from './Sparks.svelte';

  /** A lower tower would be blown up into a few huge disks. */
  const LEAST_SCALE = 4;

  const { shown, onsky }: { shown: Shown; onsky: (sky: Sky | undefined) => void } = $props();
  const { puzzle, perfect, firstPerfect } = $derived(shown);
  const stacks = $derived(shown.stacks ?? puzzle.goal);
  const built = $derived(stacks?.filter((stack) => stack.length > 0) ?? []);
  const pattern = $derived(built.length > 1 ? stacks : null);

  let root: HTMLElement;
  let area = $state.raw<DOMRectReadOnly>();
  let onTheBoard = $state<{ origin: string; transform: string }>();

  $effect(() => {
    if (!area || pattern) return;
    const { width, height } = area;
    return followSky(
      root,
      { left: 0, width, height: height - Math.min(height, width) * 0.24, gap: width * 0.16 },
      onsky,
    );
  });

  /** The disks come largest first. */
  function boxAround(disks: ArrayLike<Element>): DOMRect | undefined {
    const [largest, smallest] = [disks[0], disks[disks.length - 1]].map((disk) =>
      disk?.getBoundingClientRect(),
    );
    return (
      largest &&
      smallest &&
      new DOMRect(largest.left, smallest.top, largest.width, largest.bottom - smallest.top)
    );
  }

  /** Lays the tower over the one that the player built, from where it moves to its own place. */
  export function leaveTheBoard(): void {
    const from = boxAround(document.querySelectorAll('[data-testid="board"] [data-disk] > *'));
    const to = boxAround(root.querySelectorAll('[data-outline]'));
    if (!from || !to) return;
    const box = root.getBoundingClientRect();
    const shift = `${from.left - to.left}px, ${from.top - to.top}px`;
    const scale = `${from.width / to.width}, ${from.height / to.height}`;
    onTheBoard = {
      origin: `${to.left - box.left}px ${to.top - box.top}px`,
      transform: `translate(${shift}) scale(${scale})`,
    };
  }
</script>

<div class="trophy" data-testid="trophy" bind:this={root} bind:contentRect={area}>
  {#if perfect}<div class={['light', { rays: firstPerfect }]}></div>{/if}
  {#if pattern}
    <GameBoard stacks={pattern} {puzzle} isPicture {onsky} />
  {:else}
    <div class="tower" style:--from={onTheBoard?.transform} style:transform-origin={onTheBoard?.origin}>
      <Tower
        disks={puzzle.disks}
        stack={built[0]}
        scaleOf={Math.max(puzzle.disks, LEAST_SCALE)}
        hasBase
        lightsUp
      />
    </div>
  {/if}
  {#if firstPerfect}<Sparks />{/if}
</div>

<style>
  .trophy {
    position: relative;
    grid-area: trophy;
    justify-self: center;
    width: min(100%, 52rem);
    pointer-events: none;
  }

  .tower {
    position: absolute;
    inset: 0;
    animation: to-the-centre 420ms 500ms ease-in-out backwards;
  }

  .light {
    position: absolute;
    inset: auto -12% 0;
    height: min(100%, 125vw);
    background: radial-gradient(closest-side at 50% 58%, var(--halo), transparent);
    animation: fade-in 700ms 850ms ease-out backwards;
  }

  .rays {
    background:
      radial-gradient(closest-side at 50% 58%, var(--halo), transparent),
      repeating-conic-gradient(
        from 4deg at 50% 58%,
        var(--halo) 0 7deg,
        transparent 7.4deg 14.6deg,
        var(--halo) 15deg
      );
    -webkit-mask: radial-gradient(closest-side, #000 45%, transparent);
    mask: radial-gradient(closest-side, #000 45%, transparent);
  }

  @keyframes to-the-centre {
    from {
      transform: var(--from, none);
    }
  }

  @media (forced-colors: active), (prefers-contrast: more) {
    .light {
      display: none;
    }
  }
</style>
