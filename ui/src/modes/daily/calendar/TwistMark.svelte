<!-- A diamond: filled for a perfect twist, hollow for a solved one, and struck through once its solution was seen. -->
<script lang="ts">
  import type { Kind } from './kinds';

  const { kind }: { kind: Kind } = $props();
</script>

{#if kind !== 'new'}
  <svg class={kind} viewBox="0 0 14 14" aria-hidden="true" data-twist={kind}>
    <path d={kind === 'begun' ? 'M1.5 7 7 1.5 12.5 7' : 'M7 1.5 12.5 7 7 12.5 1.5 7Z'} />
    {#if kind === 'solutionSeen'}<path d="M0 7H14" />{/if}
  </svg>
{/if}

<style>
  svg {
    width: max(13px, var(--mark) * 0.38);
    height: max(13px, var(--mark) * 0.38);
    fill: var(--panel);
    stroke: var(--green);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .perfect {
    fill: var(--green);
  }

  .solutionSeen {
    stroke: var(--quiet);
    stroke-width: 1.4;
  }

  @media (forced-colors: active) {
    svg,
    .solutionSeen {
      fill: Canvas;
      stroke: CanvasText;
    }

    .perfect {
      fill: CanvasText;
    }
  }
</style>
