<!-- The base, with the goal inlaid in its top and the pegs' names on its front. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import type { Rules } from '../backend/types';
  import { t } from '../text';
  import Base from './Base.svelte';
  import type { Geometry } from './geometry';

  interface Props {
    geometry: Geometry;
    pegs: number;
    labelled: boolean;
    goalPegs: number[];
    rules: Rules;
  }

  const { geometry: g, pegs, labelled, goalPegs, rules }: Props = $props();

  const hasArrows = $derived(rules === 'cyclic' || rules === 'adjacent');
  const middle = $derived(g.floor + g.depth + g.frontHeight / 2);
  const size = $derived(Math.max(10.5, Math.min(g.frontHeight * 0.42, g.column * 0.13)));
  /** A cyclic board's last arrow leads off the right end, and its first comes on at the left. */
  const arrows = $derived([
    ...upTo(pegs - 1).map((peg) => ({ x: g.pegX(peg + 0.5), y: middle })),
    ...(rules === 'cyclic' ? [0.66, pegs + 0.34] : []).map((peg) => ({
      x: g.pegX(peg),
      y: middle - g.depth * 0.2,
    })),
  ]);
  const isNarrow = $derived(g.column < size * (hasArrows ? 10 : 7.5));
</script>

<svg aria-hidden="true">
  <Base {...g.base} />
  {#each upTo(pegs) as peg (peg)}
    {const x = $derived(g.pegX(peg))}
    {const isGoal = $derived(goalPegs.includes(peg))}
    <ellipse
      cx={x}
      cy={g.floor}
      rx={g.pegWidth}
      ry={g.pegWidth * g.tilt * 1.4}
      fill="#3a2010"
      opacity="0.6"
    />
    {#if isGoal}
      <ellipse
        class="inlay"
        cx={x}
        cy={g.floor}
        rx={g.column * 0.46}
        ry={g.column * 0.46 * g.tilt}
        stroke-width={Math.max(g.column * 0.007, 0.7)}
      />
    {/if}
    {#if labelled}
      <text {x} y={middle} font-size={size} class={{ goal: isGoal, forKeys: pegs === 3 }}>
        {isGoal && !isNarrow ? t('board-goalLabel', { peg }) : peg}
      </text>
      {#if isGoal && isNarrow}
        <path
          class={['goal', { forKeys: pegs === 3 }]}
          transform="translate({x + size * 0.65} {middle}) scale({size / 10})"
          d="M0 5V-5L8-2 1.3 1V5Z"
        />
      {/if}
      {#if isGoal && pegs === 3}
        <text {x} y={middle} font-size={size} class="goal forTouch">{t('board-goal')}</text>
      {/if}
    {/if}
  {/each}
  {#if labelled && hasArrows}
    {#each arrows as { x, y }, index (index)}
      <path
        class="way"
        transform="translate({x} {y}) scale({size / 15})"
        d="M-7 0H7M3-4 7 0 3 4{rules === 'adjacent' ? 'M-3-4-7 0-3 4' : ''}"
      />
    {/each}
  {/if}
</svg>

<style>
  text {
    fill: #e8cb98;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-anchor: middle;
    text-transform: uppercase;
    dominant-baseline: central;
    forced-color-adjust: none;
  }

  .goal {
    fill: #ffe29a;
    forced-color-adjust: none;
  }

  .forTouch {
    display: none;
  }

  .inlay {
    fill: none;
    stroke: #f3d488;
  }

  .way {
    fill: none;
    stroke: #e8cb98;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* Three pegs are left, middle and right. Their numbers matter only as keys. */
  @media (hover: none) and (pointer: coarse) {
    .forKeys {
      display: none;
    }

    .forTouch {
      display: inline;
    }
  }
</style>
