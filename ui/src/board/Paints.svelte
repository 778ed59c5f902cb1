<!-- The lacquer, brass and walnut of every board and picture. A page needs this once. The light is on the left. -->
<script lang="ts">
  import { PAINTS, type Paint } from './paints';
</script>

{#snippet lacquer({ name, colour, shade }: Paint)}
  <g style:--lacquer={colour} style:--shade={shade}>
    <linearGradient id="paint-side-{name}">
      <stop class="shaded" />
      <stop class="plain" offset="0.1" />
      <stop class="gleam" offset="0.25" />
      <stop class="light" offset="0.36" />
      <stop class="plain" offset="0.72" />
      <stop class="shaded" offset="1" />
    </linearGradient>
    <linearGradient id="paint-face-{name}">
      <stop class="gleam" /><stop class="light" offset="1" />
    </linearGradient>
  </g>
{/snippet}

<svg aria-hidden="true">
  {#each PAINTS as paint (paint.name)}{@render lacquer(paint)}{/each}
  <linearGradient id="paint-brass">
    <stop stop-color="#7d5418" />
    <stop offset="0.3" stop-color="#fbeab0" />
    <stop offset="0.55" stop-color="#d3a23f" />
    <stop offset="1" stop-color="#654110" />
  </linearGradient>
  <linearGradient id="paint-walnut-top" x2="0" y2="1">
    <stop stop-color="#7c4a28" /><stop offset="1" stop-color="#ab7040" />
  </linearGradient>
  <linearGradient id="paint-walnut-front">
    <stop stop-color="#331a0c" />
    <stop offset="0.2" stop-color="#683c1f" />
    <stop offset="0.7" stop-color="#532e17" />
    <stop offset="1" stop-color="#2b1509" />
  </linearGradient>
</svg>

<style>
  /* Under `display: none` its paints would be lost. */
  svg {
    position: absolute;
    width: 0;
    height: 0;
    forced-color-adjust: none;
  }

  .shaded {
    stop-color: color-mix(in srgb, var(--lacquer), var(--shade) 42%);
  }

  .plain {
    stop-color: color-mix(in srgb, var(--lacquer), var(--shade) 5%);
  }

  .light {
    stop-color: color-mix(in srgb, var(--lacquer), #fff 9%);
  }

  .gleam {
    stop-color: color-mix(in srgb, var(--lacquer), #fff 38%);
  }
</style>
