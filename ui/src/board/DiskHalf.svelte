<!-- The part of a disk that lies behind its peg, or the part before it. It belongs inside an SVG. -->
<script lang="ts">
  import { kindOf } from '../backend/stacks';
  import type { Disk } from '../backend/types';
  import Inlay from './Inlay.svelte';
  import type { DiskSize } from './geometry';
  import { DIMMED, paintOf } from './paints';
  import { shapesOf } from './shapes';

  interface Props {
    disk: Disk;
    size: DiskSize;
    half: 'far' | 'near';
    lit?: boolean;
    dimmed?: boolean;
    /** Not in the air, nor on its twin, which the shadow would overhang. */
    hasShadow?: boolean;
    /** Room is left for its number. */
    isNumbered?: boolean;
  }

  const {
    disk,
    size,
    half,
    lit = false,
    dimmed = false,
    hasShadow = true,
    isNumbered = false,
  }: Props = $props();
  const shapes = $derived(shapesOf(size));
  const { top, face, hole } = $derived(shapes);
  const { height, tilt } = $derived(size);
  const lacquer = $derived((dimmed ? DIMMED : paintOf(disk)).name);
  const kind = $derived(kindOf(disk));
</script>

<g fill={hasShadow ? '#1a06001c' : 'none'}>
  {#each shapes.shadows(half) as d, step (step)}<path {d} />{/each}
</g>
{#if lit}
  {const edge = $derived(half === 'far' ? shapes.farEdge : shapes.nearEdge)}
  <path class="glow" d={edge} stroke-width={6 + height * 0.14} />
  <path class="gap" d={edge} stroke-width={2 + height * 0.04} />
{/if}
{#if half === 'far'}
  <path class="edge" d={shapes.outline} />
  <path d={shapes.back} fill="url(#paint-side-{lacquer})" />
  <ellipse cy={top} rx={face} ry={face * tilt} fill="url(#paint-face-{lacquer})" />
  <ellipse cy={top} rx={hole} ry={hole * tilt * 1.3} fill="#2a1408d9" />
{:else}
  <path d={shapes.side} fill="url(#paint-side-{lacquer})" />
  {#if kind !== 'plain'}<Inlay {kind} {size} {isNumbered} />{/if}
  {#each shapes.undersides as d, step (step)}<path {d} fill="#3c0d0a14" />{/each}
  <path d={shapes.nearFace} fill="url(#paint-face-{lacquer})" />
  <path class="rim" d={shapes.rim} stroke-width={height * 0.04} />
{/if}

<style>
  .edge {
    display: none;
  }

  .rim,
  .glow,
  .gap {
    fill: none;
  }

  /* It parts the gold from a yellow disk. */
  .gap {
    stroke: var(--ground-edge);
  }

  .rim {
    stroke: #ffffff70;
  }

  .glow {
    stroke: var(--gold);
  }

  @media (forced-colors: active) {
    .edge {
      display: inline;
      fill: none;
      stroke: CanvasText;
      stroke-width: 2;
    }

    .glow {
      stroke: Highlight;
    }
  }
</style>
