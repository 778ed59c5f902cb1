<!-- How each disk went. Each square has a sign and words as well as its colour. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { DayReport } from '../../backend/types';
  import { sentences, tell } from '../../text';
  import { sizeName } from '../../text/board';
  import { number } from '../../text/format';

  const ICONS = { clean: Check, undo: Undo2, hint: Lightbulb };

  const { day }: { day: DayReport } = $props();
  const words = $derived(
    day.squares.map((square) =>
      tell('square', { ...square, name: sizeName(square.size, day.twistKind === 'twins') }),
    ),
  );
</script>

{#if words.length > 0}
  <div class="squares" role="img" aria-label={sentences(...words)} data-testid="squares">
    {#each day.squares as square, index (square.size)}
      <div class={square.type} title={words[index]}>
        <span class="figure">{square.size}</span>
        {#if square.type === 'wasted'}
          <span class="extra" dir="ltr">+{number(square.moves)}</span>
        {:else}
          {const Icon = $derived(ICONS[square.type])}
          <Icon />
        {/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .squares {
    --side: clamp(38px, min(11.4vw, 6vh), 3rem);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(0.45rem, 1.2vw);
  }

  .squares > div {
    display: grid;
    place-content: center;
    place-items: center;
    min-width: var(--side);
    height: var(--side);
    border: 1px solid #0004;
    border-radius: calc(var(--side) * 0.22);
    background: #f2cf6b;
    color: var(--on-gold);
    line-height: 1;
  }

  .squares > .clean {
    background: #6fe3a1;
  }

  .squares > .wasted {
    background: #f8a070;
  }

  .figure {
    font-size: calc(var(--side) * 0.42);
    line-height: 1;
  }

  .extra,
  .squares :global(svg) {
    width: auto;
    height: calc(var(--side) * 0.36);
    font-size: calc(var(--side) * 0.34);
    font-weight: 700;
    stroke-width: 2.8;
  }
</style>
