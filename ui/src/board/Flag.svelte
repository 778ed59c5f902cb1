<!-- A pennant on the goal's peg, for a goal that changes from one puzzle to the next. -->
<script lang="ts">
  import type { Geometry } from './geometry';

  const { geometry: g, peg }: { geometry: Geometry; peg: number } = $props();
  const size = $derived(Math.min(g.column * 0.34, (g.floor - g.pegTop) * 0.3));
</script>

<path
  d="M0 0Q.45 .02 1 .36Q.45 .52 0 .72Z"
  transform="translate({g.pegX(peg)} {g.pegTop + g.pegWidth}) scale({size})"
  vector-effect="non-scaling-stroke"
  data-flag={peg}
/>

<style>
  path {
    fill: var(--gold-fill);
    stroke: var(--gold);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  @media (forced-colors: active) {
    path {
      fill: CanvasText;
      stroke: CanvasText;
    }
  }
</style>
