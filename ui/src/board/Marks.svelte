<!-- The signs around the pegs. Each mark has a shape of its own, so none rests on colour. -->
<script lang="ts">
  import { upTo } from '../backend/position';
  import type { Move } from '../backend/types';
  import type { Geometry } from './geometry';

  interface Props {
    geometry: Geometry;
    pegs: number;
    /** The pegs that can take the disk in the hand, while there is one. */
    open?: number[];
    hint?: Move;
    /** The keyboard's peg. */
    cursor?: number;
  }

  const { geometry: g, pegs, open, hint, cursor }: Props = $props();
  const markY = $derived(g.pegTop - g.markSize * 0.65);
</script>

{#each upTo(pegs) as peg (peg)}
  {const isOpen = $derived(open?.includes(peg) ?? false)}
  {#each [true, false] as opens (opens)}
    <svg
      class={['sign', { opens, shown: open !== undefined && isOpen === opens && hint?.to !== peg }]}
      viewBox="-10 -10 20 20"
      aria-hidden="true"
      style:left="{g.pegX(peg)}px"
      style:top="{markY}px"
      style:width="{g.markSize}px"
      style:height="{g.markSize}px"
    >
      <path d={opens ? 'M-7-3 0 4 7-3' : 'M-5-5 5 5M5-5-5 5'} />
    </svg>
  {/each}
{/each}

{#if hint}
  {const [from, to] = $derived([g.pegX(hint.from), g.pegX(hint.to)])}
  {const foot = $derived(g.pegTop - g.markSize * 0.3)}
  {const barb = $derived(g.markSize * 0.38)}
  <!-- Up, across and down, as the disk will go. The last stretch is straight, to meet the arrowhead. -->
  {const shoulder = $derived(foot - barb * 1.5)}
  {const rise = $derived(Math.max(Math.min(Math.abs(to - from) * 0.42, shoulder - 4, g.column * 0.42), 0))}
  {const reach = $derived(Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, rise * 2))}
  {const crown = $derived(shoulder - rise)}
  <svg class="hint" aria-hidden="true" stroke-width={Math.max(2, g.markSize * 0.1)}>
    <path
      d="M{to} {foot}V{shoulder}Q{to} {crown} {to - reach} {crown}H{from +
        reach}Q{from} {crown} {from} {shoulder}V{foot}"
      stroke-dasharray="1 {g.markSize * 0.36}"
    />
    <path d="M{to - barb} {foot - barb * 1.3}L{to} {foot}L{to + barb} {foot - barb * 1.3}" />
  </svg>
{/if}

{#if cursor}
  <div
    class="cursor"
    style:top="{g.floor + g.depth + g.frontHeight + 2}px"
    style:transform="translateX({g.pegX(cursor)}px)"
  ></div>
{/if}

<style>
  .sign {
    opacity: 0;
    translate: -50% -50%;
    will-change: opacity;
  }

  .shown {
    opacity: 1;
  }

  svg {
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sign {
    color: var(--quiet);
    stroke-width: 2.4;
  }

  .opens {
    color: var(--green);
    stroke-width: 3;
  }

  .hint {
    color: var(--gold);
  }

  .cursor {
    position: absolute;
    left: -9px;
    width: 18px;
    height: 10px;
    background: var(--text);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    transition: transform 70ms;
    will-change: transform;
  }

  @media (forced-colors: active) {
    svg {
      stroke: CanvasText;
    }

    .cursor {
      background: CanvasText;
      forced-color-adjust: none;
    }
  }
</style>
