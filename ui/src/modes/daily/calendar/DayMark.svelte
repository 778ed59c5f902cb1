<!-- A day's number in the shape of its result, so that no result rests on colour. -->
<script lang="ts">
  import type { Kind } from './kinds';

  const { kind, date }: { kind: Kind; date?: number } = $props();
</script>

<span class="mark figure {kind}" aria-hidden="true">
  {date}
  <!-- WebKitGTK draws a small dashed border raggedly. -->
  {#if kind === 'late'}<svg><circle cx="50%" cy="50%" r="50%" pathLength="16" /></svg>{/if}
</span>

<style>
  .mark {
    --ring: max(2px, var(--mark) * 0.06);
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: var(--mark);
    height: var(--mark);
    border: var(--ring) solid transparent;
    border-radius: 50%;
    font-size: max(var(--mark) * 0.44, min(0.9rem, var(--mark) * 0.64), 12px);
  }

  .perfect {
    border-color: var(--gold-line);
    background: var(--gold-fill);
    color: var(--on-gold);
  }

  .cleared {
    border-color: var(--gold-line);
    background: var(--panel);
  }

  svg {
    position: absolute;
    inset: calc(var(--ring) / -2);
    width: calc(100% + var(--ring));
    height: calc(100% + var(--ring));
    overflow: visible;
    fill: none;
    stroke: var(--quiet);
    stroke-width: var(--ring);
    stroke-dasharray: 1.2 0.8;
  }

  .begun {
    border-color: var(--gold-line) var(--gold-line) transparent transparent;
  }

  .solutionSeen {
    color: var(--quiet);
  }

  .solutionSeen::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.75px) 8% auto;
    border-top: 1.5px solid;
  }

  @media (forced-colors: active) {
    svg {
      stroke: CanvasText;
    }

    .new,
    .late,
    .begun,
    .solutionSeen {
      border-color: Canvas;
    }

    .begun {
      border-color: CanvasText CanvasText Canvas Canvas;
    }

    .perfect {
      border-color: CanvasText;
      background: CanvasText;
      color: Canvas;
      forced-color-adjust: none;
    }
  }
</style>
