<!-- The puzzles that have no place on the shelf. -->
<script lang="ts">
  import type { PuzzleRecord } from '../../backend/types';
  import Pager from '../../parts/Pager.svelte';
  import Picture from '../../parts/Picture.svelte';
  import { recordsAnswer } from '../../state/counting.svelte';
  import { remembered } from '../../state/places.svelte';
  import { t } from '../../text';
  import { movesAndTime } from '../../text/rounds';
  import { recordName } from './names';

  const { onchoose }: { onchoose: (record: PuzzleRecord) => void } = $props();

  const place = remembered('records', 'others', { page: 0, isOpen: false });
  const others = recordsAnswer(() => ({ type: 'otherPuzzles', page: place.page }));
</script>

{#if others.current?.pages}
  <details class="card" bind:open={place.isOpen}>
    <summary class="figure" data-testid="other-puzzles">{t('records-others')}</summary>
    {#if place.isOpen}
      {#each others.current.items as record (record.puzzle.code)}
        {const { puzzle, day, best, rounds } = $derived(record)}
        <button class="button plain" data-testid="other-puzzle" onclick={() => onchoose(record)}>
          <span class="picture" aria-hidden="true">
            <Picture stacks={puzzle.start} height="2.6rem" />
          </span>
          <span class="words">
            {recordName(record)}
            {#if !day}<code class="quiet">{puzzle.code}</code>{/if}
            <span class="quiet">
              {best ? t('free-best', movesAndTime(best)) : t('records-rounds', { rounds })}
            </span>
          </span>
        </button>
      {/each}
      <Pager bind:page={place.page} pages={others.current.pages} />
    {/if}
  </details>
{/if}

<style>
  details {
    display: block;
    padding-block: 0.3rem;
  }

  [open] {
    padding-bottom: 0.9rem;
  }

  summary {
    font-size: 1.1rem;
  }

  button {
    flex-wrap: wrap;
    width: 100%;
    padding-inline: 0.3rem;
    text-align: start;
  }

  .picture {
    width: 5rem;
  }

  .words {
    display: grid;
    flex: 1 1 8rem;
    gap: 0.1rem;
  }

  .quiet {
    font-size: 0.82rem;
    font-weight: 400;
  }
</style>
