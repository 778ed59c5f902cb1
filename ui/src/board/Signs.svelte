<!-- The signs around the pegs. Each mark has a shape of its own, so none rests on colour. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import type { Move } from '../backend/types';
  import Arrow from './Arrow.svelte';
  import type { Geometry } from './geometry';

  interface Props {
    geometry: Geometry;
    pegs: number;
    /** The pegs that can take the disk in the hand, while there is one. */
    open?: number[];
    hint?: Move;
    circuit?: number[];
    /** The keyboard's peg. */
    cursor?: number;
  }

  const { geometry: g, pegs, open, hint, circuit = [], cursor }: Props = $props();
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

{#each circuit as from, leg (from)}
  {const to = $derived(circuit[(leg + 1) % circuit.length] ?? from)}
  {#if hint?.from !== from || hint.to !== to}<Arrow geometry={g} {from} {to} isFaint />{/if}
{/each}
{#if hint}<Arrow geometry={g} from={hint.from} to={hint.to} />{/if}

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
