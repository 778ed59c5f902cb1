<!-- What every mode's result has: the celebration, and the ways out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoundView } from '../backend/types';
  import Dialog from '../parts/Dialog.svelte';
  import { send } from '../state/game.svelte';
  import { openReview } from '../state/navigation.svelte';
  import { t } from '../text';
  import { celebration } from './celebration.svelte';

  interface Props {
    title: string;
    round: RoundView;
    isFresh: boolean;
    wide?: boolean;
    stars?: number;
    focus?: string[];
    /** Its argument gives what to show of a number that is counting up. */
    body: Snippet<[counted: (value: number) => number]>;
    actions: Snippet;
  }

  const { title, round, isFresh, wide, stars, focus, body, actions }: Props = $props();
  // svelte-ignore state_referenced_locally
  const counting = celebration(isFresh);
  const leave = () => send({ type: round.practice ? 'endPractice' : 'goHome' });
</script>

<div class={['result', { settled: counting.share === 1 }]}>
  <Dialog
    {title}
    back={leave}
    escape={() => undefined}
    celebrates
    keepsShortcuts
    {focus}
    {wide}
    testid="result"
    {stars}
  >
    {@render body((value) => Math.round(value * counting.share))}
    <div class="row actions">
      {@render actions()}
      {#if !round.practice}
        <div class="row after">
          <button class="button grow" data-testid="review" onclick={() => openReview(round.id)}>
            {t('result-review')}
          </button>
          <button class="button grow" data-testid="home" onclick={leave}>{t('common-home')}</button>
        </div>
      {/if}
    </div>
  </Dialog>
</div>

<style>
  .result :global(.good) {
    color: var(--gold);
    font-weight: 500;
  }

  .after {
    flex: 1 1 15rem;
  }

  /* In reach while a long finale scrolls. */
  @container app (height >= 20rem) and (width >= 16rem) {
    :global(.wide) .actions {
      position: sticky;
      bottom: 0;
      flex-wrap: nowrap;
      background: var(--panel);
      box-shadow: 0 0.6rem 0 1rem var(--panel);
    }

    :global(.wide) .actions :global(.button) {
      padding-inline: 0.3rem;
    }

    :global(.wide) .after {
      display: contents;
    }
  }
</style>
