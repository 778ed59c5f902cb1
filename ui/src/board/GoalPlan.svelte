<!-- A goal that is not a tower: under each peg, the disks that belong on it. No disk can hide it there. -->
<script lang="ts">
  import { disksOn, idOf, isMagnet, kindOf, sizeOf, upTo } from '../backend/stacks';
  import type { Stacks } from '../backend/types';
  import { t } from '../text';
  import { readPosition } from '../text/board';
  import type { Geometry } from './geometry';
  import { paintOf } from './paints';

  /** A number does not fit in a thinner row. */
  const LEAST_NUMBERED_PX = 13;

  const { geometry: g, pegs, goal }: { geometry: Geometry; pegs: number; goal: Stacks } = $props();
</script>

<div
  class={['plan', { stacked: g.plan.isStacked }]}
  role="img"
  aria-label={t('heard-goalPattern', { pegs: readPosition(goal) })}
  data-goal
  style:left="{g.pegX(1) - g.column / 2}px"
  style:top="{g.plan.top}px"
  style:width="{g.column * pegs}px"
  style:height="{g.plan.height}px"
  style:--row="{g.plan.row}px"
>
  <span class="label">{t(goal.flat().some(isMagnet) ? 'board-goalEitherUp' : 'board-goal')}</span>
  {#each upTo(pegs) as peg (peg)}
    <div class="peg">
      {#each disksOn(goal, peg) as disk (idOf(disk))}
        <span
          class={kindOf(disk)}
          style:background={paintOf(disk).colour}
          style:color={paintOf(disk).ink}
          style:width={g.plan.isStacked ? `${Math.max(g.sizeOf(disk).width * 0.8, 20)}px` : undefined}
        >
          {g.plan.row >= LEAST_NUMBERED_PX ? sizeOf(disk) : ''}
        </span>
      {/each}
    </div>
  {/each}
</div>

<style>
  .plan {
    position: absolute;
    display: flex;
    padding-block: 16px 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    pointer-events: none;
  }

  .label {
    position: absolute;
    inset: 1px 0 auto;
    font-size: 11px;
    line-height: 14px;
    text-align: center;
  }

  .peg {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap-reverse;
    align-content: start;
    align-items: center;
    justify-content: center;
    gap: 1px;
  }

  .plan:not(.stacked) .peg + .peg {
    border-left: 1px solid var(--line);
  }

  .stacked .peg {
    flex-flow: column-reverse;
    justify-content: end;
    gap: 0;
    background: linear-gradient(var(--quiet), var(--quiet)) center / 2px 100% no-repeat;
  }

  .peg span {
    flex: none;
    width: calc(var(--row) - 1px);
    height: calc(var(--row) - 1px);
    border-radius: var(--row);
    font:
      700 max(11.5px, var(--row) * 0.62) / calc(var(--row) - 1px) Inter,
      sans-serif;
    text-align: center;
    forced-color-adjust: none;
  }

  .stacked .peg span {
    height: var(--row);
    box-shadow: inset 0 -1px #00000040;
  }

  .stacked .peg .dark {
    box-shadow: inset 0 0 0 1px #f0cd78;
  }

  .stacked .peg .light {
    box-shadow: inset 0 0 0 1px #6b4a2266;
  }
</style>
