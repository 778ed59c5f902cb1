<!-- The place where the toy stands. It is still, and behind everything. Its colours are in styles/hours.css. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import type { Point } from './geometry';
  import { HEIGHT, RANGES, WIDTH, scatter } from './hills';
  import type { Sky } from './sky';

  const HOURS = 8;
  const STARS = 56;
  const SIGN_PX = 20;

  /** Any whole number from 1 is an hour: they go round. */
  const { sky, hour }: { sky: Sky; hour?: number } = $props();

  const stars = $derived(
    upTo(STARS)
      .map((star) => ({
        x: scatter(star + 700) * sky.width,
        y: scatter(star + 900) ** 1.5 * sky.height * 0.6,
        isBright: star % 5 === 0,
      }))
      .filter(({ x }) => !sky.pegXs?.some((pegX) => Math.abs(pegX - x) < SIGN_PX)),
  );
  const dots = (some: Point[]) => some.map(({ x, y }) => `M${x} ${y}h0.01`).join('');
</script>

<div
  class="scene"
  aria-hidden="true"
  data-hour={hour && ((hour - 1) % HOURS) + 1}
  style:--horizon="{Math.round(sky.top + sky.height)}px"
  style:--sky-height="{sky.height}px"
  style:--left="{sky.gap}px"
  style:--right="{sky.width - sky.gap}px"
  style:--sky-width="{sky.width}px"
>
  <div class="clear" style:left="{sky.left}px">
    <svg class="stars" aria-hidden="true">
      <path d={dots(stars)} stroke-width="1.2" />
      <path d={dots(stars.filter(({ isBright }) => isBright))} stroke-width="2.2" />
    </svg>
    <div class="sun"></div>
  </div>
  <svg class="hills" viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    {#each RANGES as d, nearness (nearness)}<path {d} style:--shade="{30 + nearness * 21}%" />{/each}
  </svg>
</div>

<style>
  .scene {
    position: fixed;
    z-index: -1;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(
      var(--sky-high),
      var(--sky-middle) calc(var(--horizon) - var(--sky-height) * 0.62),
      var(--sky-low) calc(var(--horizon) - var(--sky-height) * 0.1) var(--horizon),
      color-mix(in srgb, var(--sky-low) 42%, var(--water)) var(--horizon),
      var(--water) calc(var(--horizon) + min(var(--sky-width) * 0.1, var(--sky-height) * 0.22))
    );
    /* WebKit keeps a tile as a picture, where it would work out a whole gradient again for each frame. */
    background-size: 128px 100%;
    pointer-events: none;
  }

  .scene * {
    position: absolute;
    left: 0;
  }

  .clear {
    top: calc(var(--horizon) - var(--sky-height));
    width: var(--sky-width);
    height: var(--sky-height);
  }

  .stars {
    width: 100%;
    height: 100%;
    stroke: #fff;
    stroke-linecap: round;
    stroke-opacity: var(--starlight, 0);
  }

  /* Or the moon, with its halo. */
  .scene .sun {
    top: var(--sun-down);
    left: var(--sun-across);
    width: min(var(--sky-width) * 0.36, var(--sky-height) * 0.6);
    aspect-ratio: 1;
    background: radial-gradient(
      closest-side,
      var(--sun) 21%,
      color-mix(in srgb, var(--sun) 26%, transparent) 22%,
      color-mix(in srgb, var(--sun) 8%, transparent) 55%,
      transparent
    );
    translate: -50% -50%;
  }

  /* Never so low that the window's width would cut the peaks off. */
  .hills {
    --height: max(min(var(--sky-height) * 0.44, var(--sky-width) * 0.42), 100vw / 12);

    top: calc(var(--horizon) - var(--height));
    width: 100%;
    height: var(--height);
  }

  .hills path {
    fill: color-mix(in srgb, var(--sky-low), var(--hill) var(--shade));
  }

  @media (forced-colors: active), (prefers-contrast: more) {
    .scene {
      background: var(--ground-edge);
    }

    .scene * {
      display: none;
    }
  }
</style>
