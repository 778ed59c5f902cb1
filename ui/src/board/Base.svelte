<!-- A walnut slab with round ends. It belongs inside an SVG. -->
<script lang="ts">
  import type { Slab } from './geometry';

  const { from, to, y, radius, depth, thickness }: Slab = $props();

  /** Each line of the grain: how far back or forward, and where it starts and ends along the slab. */
  const GRAIN = [
    [-0.72, 0.1, 0.62],
    [-0.5, 0.38, 0.93],
    [-0.22, 0.03, 0.45],
    [0.05, 0.3, 0.97],
    [0.36, 0.05, 0.7],
    [0.58, 0.48, 0.92],
    [0.8, 0.14, 0.58],
  ] as const;

  const [left, width] = $derived([from - radius, to - from + 2 * radius]);
  const turn = $derived(`A${radius} ${depth} 0 0 1`);
  const slab = $derived(`M${from} ${-depth}H${to}${turn} ${to} ${depth}H${from}${turn} ${from} ${-depth}z`);
  const grain = $derived(
    GRAIN.map(
      ([across, start, end], index) =>
        `M${left + width * start} ${depth * across}q${(width * (end - start)) / 2} ${depth * (index % 2 ? 0.14 : -0.14)} ${width * (end - start)} 0`,
    ).join(''),
  );
</script>

<g transform="translate(0 {y})">
  {#each [1.08, 1.16, 1.24, 1.33, 1.43] as drop (drop)}
    <path class="shadow" d={slab} transform="translate(0 {thickness * drop})" />
  {/each}
  <path
    d="M{left} 0H{left + width}V{thickness}{turn} {to} {thickness + depth}H{from}{turn} {left} {thickness}z"
    fill="url(#paint-walnut-front)"
  />
  <path d={slab} fill="url(#paint-walnut-top)" />
  <path
    d={grain}
    fill="none"
    stroke="#4a260f"
    stroke-opacity="0.16"
    stroke-width={depth * 0.05}
    stroke-linecap="round"
  />
  <path
    d="M{left + width} 0{turn} {to} {depth}H{from}{turn} {left} 0"
    fill="none"
    stroke="#e0ab72"
    stroke-opacity="0.8"
    stroke-width={thickness * 0.04}
  />
</g>

<style>
  .shadow {
    fill: var(--shadow);
    fill-opacity: 0.17;
  }
</style>
