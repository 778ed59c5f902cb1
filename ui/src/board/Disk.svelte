<!-- One half of a disk on a board, which `motion` moves. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import DiskHalf from './DiskHalf.svelte';
  import type { Motion } from './motion';
  import { shapesOf } from './shapes';

  /** Smaller numbers could not be read. */
  const LEAST_NUMBERED_PX = 9;

  const {
    motion,
    numbered,
    ...drawing
  }: ComponentProps<typeof DiskHalf> & { motion: Motion; numbered: boolean } = $props();
  const { disk, half, size } = $derived(drawing);
  const height = $derived(size.height + size.width * size.tilt);
</script>

<div
  class="disk"
  data-disk={half === 'near' ? disk : undefined}
  {@attach (element) => motion.add(disk, element)}
>
  <div class={['body', { lit: drawing.lit }]} style:width="{size.width}px" style:height="{height}px">
    <svg viewBox="{-size.width / 2} {-height / 2} {size.width} {height}" aria-hidden="true">
      <DiskHalf {...drawing} />
      {#if numbered && half === 'near' && size.height >= LEAST_NUMBERED_PX}
        <text y={shapesOf(size).labelY} font-size={Math.max(10, size.height * 0.55)}>{disk}</text>
      {/if}
    </svg>
  </div>
</div>

<style>
  .disk {
    position: absolute;
    top: 0;
    left: 0;
    width: 0;
    height: 0;
  }

  :global([data-animated]) .disk {
    will-change: transform;
  }

  .body {
    position: absolute;
    translate: -50% -50%;
  }

  svg {
    display: block;
    overflow: visible;
  }

  text {
    fill: #1d1008;
    font-family: var(--serif);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
    forced-color-adjust: none;
  }
</style>
