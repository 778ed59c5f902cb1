<!-- The part of a disk that lies behind its peg, or the part before it. It belongs inside an SVG. -->
<script lang="ts">
  import type { DiskSize } from './geometry';
  import { LACQUER, shapesOf } from './shapes';

  interface Props {
    disk: number;
    size: DiskSize;
    half: 'far' | 'near';
    lit?: boolean;
    dimmed?: boolean;
    /** It is in the air, and casts no shadow. */
    lifted?: boolean;
  }

  const { disk, size, half, lit = false, dimmed = false, lifted = false }: Props = $props();
  const id = $props.id();
  const shapes = $derived(shapesOf(size));
  const { top, face, hole } = $derived(shapes);
  const { width, height, tilt } = $derived(size);

  /** From left to right: how far along, and what the lacquer is mixed with there. The light is on the left. */
  const SIDE = [
    [0, '#3c0d0a 38%'],
    [0.1, '#3c0d0a 4%'],
    [0.25, '#fff 34%'],
    [0.36, '#fff 6%'],
    [0.72, '#3c0d0a 6%'],
    [1, '#3c0d0a 46%'],
  ] as const;
  const FACE = [
    [0.05, '#fff 42%'],
    [0.95, '#fff 12%'],
  ] as const;
</script>

{#snippet lacquer(name: string, stops: readonly (readonly [number, string])[])}
  <linearGradient id="{id}-{name}" gradientUnits="userSpaceOnUse" x1={-width / 2} x2={width / 2}>
    {#each stops as [offset, mix] (offset)}
      <stop {offset} style:stop-color="color-mix(in srgb, var(--paint), {mix})" />
    {/each}
  </linearGradient>
{/snippet}

<g class={{ dimmed }} style:--lacquer={LACQUER[disk - 1]}>
  {@render lacquer('side', SIDE)}
  {@render lacquer('face', FACE)}
  <radialGradient
    id="{id}-shadow"
    gradientUnits="userSpaceOnUse"
    cx="0"
    cy="0"
    r={shapes.shade}
    gradientTransform="scale(1 {tilt})"
  >
    <stop offset="0.66" stop-opacity="0.45" /><stop offset="1" stop-opacity="0" />
  </radialGradient>
  {#if !lifted}
    <path d={shapes.shadow(half)} transform="translate(0 {shapes.shadowY})" fill="url(#{id}-shadow)" />
  {/if}
  {#if lit}
    {const edge = $derived(half === 'far' ? shapes.farEdge : shapes.nearEdge)}
    <path class="glow" d={edge} stroke-width={6 + height * 0.14} />
    <path class="gap" d={edge} stroke-width={2 + height * 0.04} />
  {/if}
  {#if half === 'far'}
    <path class="edge" d={shapes.outline} fill="url(#{id}-side)" />
    <ellipse cy={top} rx={face} ry={face * tilt} fill="url(#{id}-face)" />
    <ellipse cy={top} rx={hole} ry={hole * tilt * 1.3} fill="#2a1408" opacity="0.85" />
  {:else}
    <linearGradient id="{id}-under" x2="0" y2="1">
      <stop offset="0.5" stop-color="#3c0d0a" stop-opacity="0" />
      <stop offset="1" stop-color="#3c0d0a" stop-opacity="0.3" />
    </linearGradient>
    <path d={shapes.side} fill="url(#{id}-side)" />
    <path d={shapes.side} fill="url(#{id}-under)" />
    <path d={shapes.nearFace} fill="url(#{id}-face)" />
    <path class="rim" d={shapes.rim} stroke-width={height * 0.04} />
  {/if}
</g>

<style>
  g {
    --paint: var(--lacquer);
    forced-color-adjust: none;
  }

  .dimmed {
    --paint: color-mix(in srgb, var(--lacquer) var(--dimmed-to, 25%), #8d9499);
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
      stroke: CanvasText;
      stroke-width: 2;
    }

    .glow {
      stroke: Highlight;
    }
  }
</style>
