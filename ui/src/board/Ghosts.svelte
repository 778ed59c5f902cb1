<!-- Disks that are not there yet: where a hint leads, and what a peg still lacks of its goal. -->
<script lang="ts">
  import { disksOn, idOf, isMagnet, isSame, kindOf, upTo } from '../backend/stacks';
  import type { Move, Stacks } from '../backend/types';
  import type { Geometry } from './geometry';
  import { BY_KIND, paintOf } from './paints';
  import { shapesOf } from './shapes';

  interface Props {
    geometry: Geometry;
    pegs: number;
    stacks: Stacks;
    hint?: Move;
    goal?: Stacks;
  }

  const { geometry: g, pegs, stacks, hint, goal }: Props = $props();

  /** Over a disk that has to leave, an outline would read as a place to stack on. */
  function ghostsOn(peg: number) {
    const there = disksOn(stacks, peg);
    if (peg === hint?.to)
      return disksOn(stacks, hint.from)
        .slice(-1)
        .map((disk) => ({ disk, level: there.length, isHint: true }));
    const wanted = goal ? disksOn(goal, peg) : [];
    if (there.some((disk, level) => !isSame(disk, wanted[level]))) return [];
    return wanted.map((disk, level) => ({ disk, level, isHint: false })).slice(there.length);
  }
</script>

<svg aria-hidden="true">
  {#each upTo(pegs) as peg (peg)}
    {#each ghostsOn(peg) as { disk, level, isHint } (idOf(disk))}
      {const { x, y } = $derived(g.slot(peg, level))}
      {const shapes = $derived(shapesOf(g.sizeOf(disk)))}
      <g
        class={[kindOf(disk), { hint: isHint }]}
        transform="translate({x} {y})"
        style:--lacquer={(isMagnet(disk) ? BY_KIND.eitherUp : paintOf(disk)).colour}
      >
        <path d={shapes.outline} />
        <ellipse cy={shapes.top} rx={shapes.face} ry={shapes.face * g.tilt} />
      </g>
    {/each}
  {/each}
</svg>

<style>
  g {
    stroke: var(--text);
    stroke-width: 1.3;
    stroke-opacity: 0.7;
    stroke-dasharray: 4 4;
    stroke-linecap: round;
    forced-color-adjust: none;
  }

  path {
    fill: var(--lacquer);
    fill-opacity: 0.3;
  }

  /* Any fainter, and the sky behind would make both twins the same grey. */
  :is(.light, .dark) path {
    fill-opacity: 0.55;
  }

  ellipse {
    fill: none;
    stroke-dasharray: none;
    stroke-opacity: 0.25;
  }

  .hint {
    stroke: var(--gold);
    stroke-width: 2;
    stroke-opacity: 1;
    stroke-dasharray: 5 5;
  }

  @media (forced-colors: active) {
    g,
    .hint {
      stroke: CanvasText;
    }
  }
</style>
