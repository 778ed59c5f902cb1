<!-- A small picture of a position. It is one drawing, which its box scales, and needs no measuring. -->
<script lang="ts">
  import { disksOn, pegOf, upTo } from '../backend/stacks';
  import type { Stacks } from '../backend/types';
  import { readPosition } from '../text/board';
  import Base from './Base.svelte';
  import DiskHalf from './DiskHalf.svelte';
  import Peg from './Peg.svelte';
  import { layOut } from './geometry';

  const { stacks }: { stacks: Stacks } = $props();

  const pegs = $derived(stacks.length);
  const disks = $derived(stacks.flat().length);
  const [width, height] = $derived([100 * pegs + 12, 44 + 16 * Math.max(disks, 4)]);
  const g = $derived(layOut(width, height, { pegs, disks, isPicture: true, goalStack: 0 }));

  function placeOf(disk: number) {
    const peg = pegOf(stacks, disk);
    const { x, y } = g.slot(peg, disksOn(stacks, peg).indexOf(disk));
    return `translate(${x} ${y})`;
  }
</script>

{#snippet halves(half: 'far' | 'near')}
  {#each upTo(disks).reverse() as disk (disk)}
    <g transform={placeOf(disk)}><DiskHalf {disk} {half} size={g.sizeOf(disk)} /></g>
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
