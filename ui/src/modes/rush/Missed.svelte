<!-- The puzzles that had a slip, each a way into practice. -->
<script lang="ts">
  import type { MissedPuzzle } from '../../backend/types';
  import Picture from '../../parts/Picture.svelte';
  import { open } from '../../state/navigation.svelte';
  import { t } from '../../text';

  const { missed }: { missed: MissedPuzzle[] } = $props();
</script>

<div>
  <p class="label">{t('rush-missed')}</p>
  <div class="puzzles">
    {#each missed as { number, puzzle, slips } (number)}
      <button
        class="button"
        aria-label={t('rush-retry', { number, slips })}
        data-testid="missed"
        onclick={() => open({ type: 'practice', code: puzzle.code, position: puzzle.start })}
      >
        <Picture stacks={puzzle.start} height="min(2.1rem, 5vh)" />
        <small>{t('rush-puzzle', { number })}</small>
      </button>
    {/each}
  </div>
</div>

<style>
  .puzzles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35rem;
    margin-top: 0.35rem;
  }

  .button {
    flex-direction: column;
    gap: 0;
    width: max(4.2rem, 23%);
    padding: 0.2rem 0.3rem;
  }
</style>
