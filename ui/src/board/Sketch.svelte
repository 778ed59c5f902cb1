<!-- A small picture of a position. It is one drawing, which its box scales, and needs no measuring. -->
<script lang="ts">
  import { idOf, isOnTwin, placed, upTo } from '../backend/stacks';
  import type { Stacks } from '../backend/types';
  import { readPosition } from '../text/board';
  import Base from './Base.svelte';
  import DiskHalf from './DiskHalf.svelte';
  import Peg from './Peg.svelte';
  import { layOut, shapeOf } from './geometry';

  const { stacks }: { stacks: Stacks } = $props();

  const shape = $derived(shapeOf(stacks));
  const { pegs, disks } = $derived(shape);
  const [width, height] = $derived([100 * pegs + 12, 44 + 16 * Math.max(disks, 4)]);
  const g = $derived(layOut(width, height, { ...shape, isPicture: true, goalStack: 0 }));
</script>

{#snippet halves(half: 'far' | 'near')}
  {#each placed(stacks) as { disk, peg, level } (idOf(disk))}
    {const { x, y } = $derived(g.slot(peg, level))}
    <g transform="translate({x} {y})">
      <DiskHalf {disk} {half} size={g.sizeOf(disk)} hasShadow={!isOnTwin(stacks, disk)} />
    </g>
  {/each}
{/snippet}

<div role="img" aria-label={readPosition(stacks)}>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    <Base {...g.base} />
    {@render halves('far')}
    {#each upTo(pegs) as peg (peg)}<Peg
        x={g.pegX(peg)}
        top={g.pegTop}
        foot={g.floor}
        width={g.pegWidth}
      />{/each}
    {@render halves('near')}
  </svg>
</div>

<style>
  div,
  svg {
    display: flex;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
