<!-- One half of a disk on a board, which `motion` moves. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { idOf, isMagnet, sizeOf } from '../backend/stacks';
  import DiskHalf from './DiskHalf.svelte';
  import type { Motion } from './motion';
  import { paintOf } from './paints';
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
  const id = $derived(idOf(disk));
  const isNumbered = $derived(numbered && half === 'near' && size.height >= LEAST_NUMBERED_PX);
  /** A magnet's number shares the side with its signs. */
  const fontSize = $derived(
    Math.max(10, isMagnet(disk) ? Math.min(size.height * 0.48, size.width * 0.25) : size.height * 0.55),
  );
</script>

<div class="disk" data-disk={half === 'near' ? id : undefined} {@attach (element) => motion.add(id, element)}>
  <div class={['body', { lit: drawing.lit }]} style:width="{size.width}px" style:height="{height}px">
    <svg viewBox="{-size.width / 2} {-height / 2} {size.width} {height}" aria-hidden="true">
      <DiskHalf {...drawing} {isNumbered} />
      {#if isNumbered}
        <text y={shapesOf(size).labelY} font-size={fontSize} fill={paintOf(disk).ink}>{sizeOf(disk)}</text>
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
    font-family: var(--serif);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
    forced-color-adjust: none;
  }
</style>
