<!-- One whole tower, as large as its box allows. -->
<script lang="ts">
  import { idOf, isMagnet, isOnTwin, sizeOf, upTo } from '../backend/stacks';
  import type { Disk } from '../backend/types';
  import Base from './Base.svelte';
  import DiskHalf from './DiskHalf.svelte';
  import Peg from './Peg.svelte';
  import { TILT } from './geometry';
  import { shapesOf } from './shapes';

  interface Props {
    disks: number;
    /** Its disks from the bottom up, unless they are plain. */
    stack?: Disk[];
    /** It stands on a base of its own. */
    hasBase?: boolean;
    /** It is drawn to the scale of a tower of this many disks. */
    scaleOf?: number;
    dimmed?: boolean;
    /** Each disk flashes in turn, from the bottom up. */
    lightsUp?: boolean;
  }

  const {
    disks,
    stack = upTo(disks).reverse(),
    hasBase = false,
    scaleOf = disks,
    dimmed = false,
    lightsUp = false,
  }: Props = $props();

  const thickness = $derived(stack.some(isMagnet) ? 38 : 30);
  const PEG_WIDTH = 16;
  const widthOf = (disk: number) => 52 + 27 * disk;
  /** Twins are as wide as the lower of two plain disks would be. */
  const disksOfASize = $derived(disks / sizeOf(stack[0] ?? disks));
  const measure = (disk: Disk) => ({
    width: widthOf(sizeOf(disk) * disksOfASize),
    height: thickness,
    tilt: TILT,
    pegWidth: PEG_WIDTH,
  });
  const topOf = (disks: number) => -(disks + 1) * thickness;

  const radiusOf = (disks: number) => widthOf(disks) / 2 + (hasBase ? 26 : 2);

  const [radius, reach] = $derived([radiusOf(disks), radiusOf(scaleOf)]);
  const top = $derived(topOf(hasBase ? scaleOf : disks));
  const below = $derived(reach * TILT + (hasBase ? 22 : 4));
</script>

<svg viewBox="{-reach} {top} {2 * reach} {below - top}" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#if hasBase}<Base from={0} to={0} y={0} {radius} depth={radius * TILT} thickness={15} />{/if}
  <g data-tower>
    {#each stack as disk, level (idOf(disk))}
      {const size = $derived(measure(disk))}
      {const hasShadow = $derived(!isOnTwin([stack], disk))}
      <g transform="translate(0 {-(level + 0.5) * thickness})">
        <DiskHalf {disk} {size} {dimmed} {hasShadow} half="far" />
        {#if level === disks - 1}<Peg x={0} top={-1.5 * thickness} foot={0} width={PEG_WIDTH} />{/if}
        <DiskHalf {disk} {size} {dimmed} {hasShadow} half="near" />
        {#if lightsUp}<path
            class="flash"
            data-outline
            d={shapesOf(size).outline}
            style:--turn={level / disks}
          />{/if}
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .flash {
    fill: #fff;
    opacity: 0;
    animation: flash 420ms calc(900ms + var(--turn) * 600ms) ease-out;
  }

  @keyframes flash {
    30% {
      opacity: 0.55;
    }
  }
</style>
