<!-- A ghost hand that carries a disk to its place a few times, and then rests on it. -->
<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { Disk } from '../backend/types';
  import DiskHalf from './DiskHalf.svelte';
  import type { Geometry, Point } from './geometry';

  const {
    geometry: g,
    disk,
    from,
    to,
  }: { geometry: Geometry; disk: Disk; from: Point; to: Point } = $props();
</script>

<div
  class="hand"
  data-hand
  style:left="{from.x}px"
  style:top="{from.y}px"
  style:--up="{g.liftY - from.y}px"
  style:--across="{to.x - from.x}px"
  style:--down="{to.y - from.y}px"
  style:--size="{Math.max(Math.min(g.column * 0.42, 84), 44)}px"
>
  <svg class="disk" aria-hidden="true">
    {#each ['far', 'near'] as const as half (half)}<DiskHalf
        {disk}
        {half}
        size={g.sizeOf(disk)}
        hasShadow={false}
      />{/each}
  </svg>
  <Pointer />
</div>

<style>
  .hand {
    position: absolute;
    animation: carry 2.6s ease-in-out 4;
  }

  .disk {
    position: absolute;
    overflow: visible;
    width: 1px;
    height: 1px;
    opacity: 0.6;
  }

  .hand :global(svg.lucide) {
    position: absolute;
    width: var(--size);
    height: var(--size);
    fill: #fffdf7d9;
    stroke: #2b211a;
    stroke-width: 1.1;
    translate: -33% -4%;
    forced-color-adjust: none;
  }

  @keyframes carry {
    0% {
      opacity: 0;
      transform: none;
    }
    14%,
    22% {
      opacity: 1;
      transform: none;
    }
    40% {
      transform: translateY(var(--up));
    }
    60% {
      transform: translate(var(--across), var(--up));
    }
    78%,
    88% {
      opacity: 1;
      transform: translate(var(--across), var(--down));
    }
    100% {
      opacity: 0;
      transform: translate(var(--across), var(--down));
    }
  }
</style>
