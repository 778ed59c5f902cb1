<!-- What tells disks apart without colour: a dark twin's gold lines, and a magnet's two halves with their signs. -->
<script lang="ts">
  import type { DiskKind } from '../backend/types';
  import type { DiskSize } from './geometry';
  import { BY_KIND } from './paints';
  import { shapesOf } from './shapes';

  const { kind, size, isNumbered }: { kind: DiskKind; size: DiskSize; isNumbered: boolean } = $props();
  const { width, height } = $derived(size);
  const shapes = $derived(shapesOf(size));
  const isPlusUp = $derived(kind === 'plusUp');
  /** Half the width of a sign. */
  const arm = $derived(Math.min(height * 0.125, width * 0.075));
  /** Beside the number, or in its place. */
  const signXs = $derived(
    isNumbered ? [-1, 1].map((side) => side * Math.min(width * 0.3, height * 0.34 + width * 0.14)) : [0],
  );

  function sign(x: number, share: number, isPlus: boolean): string {
    const y = shapes.frontY(x, share);
    return `M${x - arm} ${y}h${2 * arm}${isPlus ? `M${x} ${y - arm}v${2 * arm}` : ''}`;
  }
</script>

{#if kind === 'dark'}
  <path class="gold" d={shapes.band(0.16) + shapes.band(0.84)} stroke-width={Math.max(height * 0.055, 0.8)} />
{:else if kind === 'plusUp' || kind === 'minusUp'}
  <path d={shapes.lowerHalf} fill="url(#paint-side-{BY_KIND[isPlusUp ? 'minusUp' : 'plusUp'].name})" />
  <path class="seam" d={shapes.band(0.5)} stroke-width={Math.max(height * 0.035, 0.6)} />
  <path
    class="signs"
    d={signXs.map((x) => sign(x, 0.26, isPlusUp) + sign(x, 0.75, !isPlusUp)).join('')}
    stroke-width={Math.max(arm * 0.56, 1)}
  />
  {#if isNumbered}<circle cy={shapes.labelY} r={Math.max(Math.min(height * 0.33, width * 0.17), 6)} />{/if}
{/if}

<style>
  path,
  circle {
    forced-color-adjust: none;
  }

  .gold,
  .seam,
  .signs {
    fill: none;
  }

  .gold {
    stroke: #f0cd78;
  }

  .seam {
    stroke: #fbeab0;
  }

  .signs {
    stroke: #fff;
    stroke-linecap: round;
  }

  circle {
    fill: #fbf1d3;
  }
</style>
