<!-- A green ring on the base, around each peg that can take the disk in the hand. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import type { Geometry } from './geometry';

  const { geometry: g, pegs, open = [] }: { geometry: Geometry; pegs: number; open?: number[] } = $props();
</script>

{#each upTo(pegs) as peg (peg)}
  <div
    data-ring={open.includes(peg) ? peg : undefined}
    style:left="{g.pegX(peg)}px"
    style:top="{g.floor}px"
    style:width="{g.column * 0.99}px"
    style:height="{g.column * 1.04 * g.tilt}px"
    style:border-width="{Math.max(g.column * 0.009, 2)}px"
  ></div>
{/each}

<style>
  /* On walnut in both themes, so always the bright green. */
  div {
    position: absolute;
    border: solid #6fe3a1;
    border-radius: 50%;
    background: #6fe3a130;
    opacity: 0;
    translate: -50% -50%;
    will-change: opacity;
    forced-color-adjust: none;
  }

  [data-ring] {
    opacity: 1;
  }
</style>
