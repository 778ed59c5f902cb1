<!-- What the board says without words. Each mark has a shape of its own, so none rests on colour. -->
<script lang="ts">
  import { disksOn, upTo } from '../backend/position';
  import type { Move } from '../backend/types';
  import type { Geometry, Point } from './geometry';

  interface Props {
    geometry: Geometry;
    pegs: number;
    position: string;
    /** The pegs that can take the disk in the hand, while there is one. */
    open?: number[];
    hint?: Move;
    /** A goal that is not a tower. */
    goal?: string | null;
    /** The keyboard's peg. */
    cursor?: number;
  }

  const { geometry: g, pegs, position, open, hint, goal, cursor }: Props = $props();
  const markY = $derived(g.pegTop - g.markSize * 0.7);

  function outline(disk: number, { x, y }: Point) {
    const [width, height] = [g.diskWidth(disk), g.diskHeight * 0.9];
    return { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  }
</script>

{#each upTo(pegs) as peg (peg)}
  {const isOpen = $derived(open?.includes(peg) ?? false)}
  <div
    class={['ring', { shown: isOpen }]}
    data-ring={isOpen ? peg : undefined}
    style:left="{g.pegX(peg)}px"
    style:top="{g.floor}px"
    style:width="{g.column * 0.98}px"
    style:height="{g.depth * 1.5}px"
  ></div>
  {#each [true, false] as opens (opens)}
    <svg
      class={['sign', { opens, shown: open !== undefined && isOpen === opens && hint?.to !== peg }]}
      viewBox="-10 -10 20 20"
      aria-hidden="true"
      style:left="{g.pegX(peg)}px"
      style:top="{markY}px"
      style:width="{g.markSize}px"
    >
      <path d={opens ? 'M-7-3 0 4 7-3' : 'M-5-5 5 5M5-5-5 5'} />
    </svg>
  {/each}
{/each}

{#if goal}
  <svg class="goal" aria-hidden="true" font-size={g.diskHeight * 0.5}>
    {#each upTo(pegs) as peg (peg)}
      {#each disksOn(goal, peg) as disk, level (disk)}
        {const slot = $derived(g.slot(peg, level))}
        <!-- The hint's own outline has that place. -->
        {#if peg !== hint?.to || level !== disksOn(position, peg).length}
          <rect {...outline(disk, slot)} />
          <text x={slot.x + g.diskWidth(disk) / 2 - g.diskHeight * 0.36} y={slot.y}>{disk}</text>
        {/if}
      {/each}
    {/each}
  </svg>
{/if}

{#if hint}
  {const [from, to] = $derived([g.pegX(hint.from), g.pegX(hint.to)])}
  {const foot = $derived(g.pegTop - g.markSize * 0.3)}
  {const barb = $derived(g.markSize * 0.38)}
  <!-- Up, across and down, as the disk will go. The last stretch is straight, to meet the arrowhead. -->
  {const shoulder = $derived(foot - barb * 1.5)}
  {const rise = $derived(Math.max(Math.min(Math.abs(to - from) * 0.42, shoulder - 4, g.column * 0.42), 0))}
  {const reach = $derived(Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, rise * 2))}
  {const crown = $derived(shoulder - rise)}
  {const ghost = $derived(g.slot(hint.to, disksOn(position, hint.to).length))}
  <svg class="hint" aria-hidden="true" stroke-width={Math.max(2, g.markSize * 0.1)}>
    <path
      d="M{to} {foot}V{shoulder}Q{to} {crown} {to - reach} {crown}H{from +
        reach}Q{from} {crown} {from} {shoulder}V{foot}"
      stroke-dasharray="1 {g.markSize * 0.36}"
    />
    <path d="M{to - barb} {foot - barb * 1.3}L{to} {foot}L{to + barb} {foot - barb * 1.3}" />
    <rect {...outline(hint.disk, ghost)} stroke-width="2" stroke-dasharray="5 5" />
  </svg>
{/if}

{#if cursor}
  <div
    class="cursor"
    style:top="{g.floor + g.depth + g.frontHeight + 4}px"
    style:transform="translateX({g.pegX(cursor)}px)"
  ></div>
{/if}

<style>
  div,
  svg {
    position: absolute;
  }

  .ring,
  .sign {
    opacity: 0;
    translate: -50% -50%;
    will-change: opacity;
  }

  .shown {
    opacity: 1;
  }

  /* On walnut in both themes, so always the bright green. */
  .ring {
    border: 3px solid #6fe3a1;
    background: #6fe3a130;
    border-radius: 50%;
  }

  svg {
    overflow: visible;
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

  .hint,
  .goal {
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--gold);
  }

  .goal {
    color: var(--quiet);
  }

  /* The lowest outline lies over the walnut, where a line alone is lost in the light theme. */
  rect {
    fill: var(--ground-centre);
    fill-opacity: 0.75;
  }

  text {
    fill: currentcolor;
    stroke: none;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .cursor {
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
