<!-- The walnut base and its brass pegs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { upTo } from '../backend/position';
  import type { Movement } from '../backend/types';
  import { t } from '../text';
  import type { Geometry } from './geometry';

  interface Props {
    geometry: Geometry;
    pegs: number;
    labelled: boolean;
    goalPegs: number[];
    movement: Movement;
    /** What lies on the base, behind the pegs. */
    children: Snippet;
  }

  const { geometry: g, pegs, labelled, goalPegs, movement, children }: Props = $props();
  const id = $props.id();

  const front = $derived(g.floor + g.depth);
  const right = $derived(g.left + g.width);
  const middle = $derived(front + g.frontHeight / 2);
  const size = $derived(Math.max(10.5, Math.min(g.frontHeight * 0.4, g.column * 0.13)));
  const arrowXs = $derived([
    ...upTo(pegs - 1).map((peg) => g.pegX(peg + 0.5)),
    // Off the right end, and on again at the left.
    ...(movement === 'cyclic' ? [g.left + size * 0.9, right - size * 0.9] : []),
  ]);
  const isNarrow = $derived(g.column < size * (movement === 'classic' ? 7.5 : 9));
  const goalLabel = (peg: number) => (isNarrow ? `${peg} ★` : t('board-goalLabel', { peg }));
</script>

<svg aria-hidden="true">
  <defs>
    <linearGradient id="{id}-brass">
      <stop stop-color="#a4742a" /><stop offset="0.38" stop-color="#f6e0a0" /><stop
        offset="1"
        stop-color="#8a5d1c"
      />
    </linearGradient>
    <linearGradient id="{id}-top" x2="0" y2="1">
      <stop stop-color="#85552f" /><stop offset="1" stop-color="#a86f42" />
    </linearGradient>
    <linearGradient id="{id}-front" x2="0" y2="1">
      <stop stop-color="#6b4025" /><stop offset="1" stop-color="#452614" />
    </linearGradient>
    <radialGradient id="{id}-shade">
      <stop class="shade" offset="0.3" /><stop class="shade" offset="1" stop-opacity="0" />
    </radialGradient>
  </defs>
  <ellipse
    cx={g.left + g.width / 2}
    cy={front + g.frontHeight}
    rx={g.width / 2}
    ry={g.depth * 1.5}
    fill="url(#{id}-shade)"
  />
  <path
    d="M{g.left} {front}l{g.depth} {-g.depth * 2}H{right - g.depth}L{right} {front}z"
    fill="url(#{id}-top)"
  />
  <rect
    x={g.left}
    y={front - 1}
    width={g.width}
    height={g.frontHeight + 1}
    rx={g.depth * 0.2}
    fill="url(#{id}-front)"
  />
  <path d="M{g.left} {front - 0.5}H{right}" stroke="#d09a68" />
</svg>
{@render children()}
<svg aria-hidden="true">
  {#each upTo(pegs) as peg (peg)}
    {const x = $derived(g.pegX(peg))}
    {const foot = $derived(g.floor - g.depth * 0.42)}
    <ellipse cx={x} cy={foot} rx={g.pegWidth * 1.25} ry={g.depth * 0.32} fill="#3a2010" opacity="0.5" />
    <rect
      class="peg"
      x={x - g.pegWidth / 2}
      y={g.pegTop}
      width={g.pegWidth}
      height={foot - g.pegTop + 1}
      rx={g.pegWidth / 2}
      ry={g.pegWidth * 0.4}
      fill="url(#{id}-brass)"
    />
    {#if labelled}
      {const isGoal = $derived(goalPegs.includes(peg))}
      <text {x} y={middle} font-size={size} class={{ goal: isGoal }}>
        {isGoal ? goalLabel(peg) : peg}
      </text>
    {/if}
  {/each}
  {#if labelled && movement !== 'classic'}
    {#each arrowXs as x, index (index)}
      <path
        class="way"
        transform="translate({x} {middle}) scale({size / 15})"
        d="M-7 0H7M3-4 7 0 3 4{movement === 'adjacent' ? 'M-3-4-7 0-3 4' : ''}"
      />
    {/each}
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .shade {
    stop-color: var(--shadow);
  }

  text {
    fill: #e3c48f;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .goal {
    fill: #ffe29a;
  }

  .way {
    fill: none;
    stroke: #e3c48f;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (forced-colors: active) {
    .peg {
      stroke: CanvasText;
    }
  }
</style>
