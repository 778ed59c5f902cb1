<!-- A disk's way from one peg to another: up, across and down. -->
<script lang="ts">
  import type { Geometry } from './geometry';

  interface Props {
    geometry: Geometry;
    from: number;
    to: number;
    /** One leg of a round. It ends beside its pegs, clear of their signs and of the other legs. */
    isFaint?: boolean;
  }

  const { geometry: g, from: fromPeg, to: toPeg, isFaint = false }: Props = $props();

  const isShort = $derived(Math.abs(toPeg - fromPeg) === 1);
  const inset = $derived(isFaint && isShort ? Math.sign(toPeg - fromPeg) * g.column * 0.17 : 0);
  const [from, to] = $derived([g.pegX(fromPeg) + inset, g.pegX(toPeg) - inset]);
  const foot = $derived(g.pegTop - g.markSize * (isFaint && !isShort ? 1.2 : 0.3));
  const barb = $derived(g.markSize * (isFaint ? 0.28 : 0.38));
  /** The last stretch is straight, to meet the arrowhead. */
  const shoulder = $derived(foot - barb * 1.5);
  const rise = $derived(
    Math.max(Math.min(Math.abs(to - from) * 0.42, shoulder - 4, g.column * 0.42), 0) * (inset ? 0.55 : 1),
  );
  const reach = $derived(Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, rise * 2));
  const crown = $derived(shoulder - rise);
</script>

<svg
  class={{ isFaint }}
  aria-hidden="true"
  stroke-width={Math.max(2, g.markSize * 0.1) * (isFaint ? 0.7 : 1.25)}
  data-arrow={isFaint ? undefined : `${fromPeg}${toPeg}`}
>
  <path
    d="M{to} {foot}V{shoulder}Q{to} {crown} {to - reach} {crown}H{from +
      reach}Q{from} {crown} {from} {shoulder}V{foot}"
    stroke-dasharray={isFaint ? undefined : `1 ${g.markSize * 0.36}`}
  />
  <path d="M{to - barb} {foot - barb * 1.3}L{to} {foot}L{to + barb} {foot - barb * 1.3}" />
</svg>

<style>
  svg {
    fill: none;
    stroke: var(--gold);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .isFaint {
    stroke: var(--text);
    opacity: 0.34;
  }

  @media (forced-colors: active) {
    svg,
    .isFaint {
      stroke: CanvasText;
    }
  }
</style>
