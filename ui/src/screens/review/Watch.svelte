<!-- A main puzzle's trick, played out. Its key positions lead to their places in the replay. -->
<script lang="ts">
  import type { TrickReplay } from '../../backend/types';
  import { isMain, stepName } from '../../modes/journey/names';
  import GameBoard from '../../parts/GameBoard.svelte';
  import Picture from '../../parts/Picture.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { t } from '../../text';
  import Transport from './Transport.svelte';

  /** Slow enough to follow a way that is new. */
  const MOVE_MS = 900;

  const { trick }: { trick: TrickReplay } = $props();
  const { step, review, keyStops } = $derived(trick);

  let stop = $state(0);
  let isPlaying = $state(true);

  const stacksAt = (stop: number) => review.positions[stop] ?? review.puzzle.start;
</script>

<Screen title={stepName(step)} detail={t('journey-trick')}>
  <div class="watch">
    <section class="card">
      {#if isMain(step)}<p>{t(`trick-${step.chapter}`, step)}</p>{/if}
      <div class="keys" dir="ltr">
        {#each keyStops as keyStop (keyStop)}
          <button
            class="button"
            aria-label={t('journey-keyPosition', { number: keyStop })}
            aria-current={stop === keyStop}
            data-testid="key-position"
            onclick={() => {
              isPlaying = false;
              stop = keyStop;
            }}
          >
            <Picture stacks={stacksAt(keyStop)} height="var(--key-height)" />
          </button>
        {/each}
      </div>
    </section>
    <div class="board"><GameBoard stacks={stacksAt(stop)} puzzle={review.puzzle} /></div>
    <div class="replay"><Transport {review} slowestMs={MOVE_MS} bind:stop bind:isPlaying /></div>
  </div>
</Screen>

<style>
  .watch {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'words' auto 'board' minmax(9rem, 1fr) 'replay' auto / minmax(0, 1fr);
    gap: 0.5rem 2rem;
  }

  section {
    grid-area: words;
    align-self: start;
    gap: 0.5rem;
    line-height: 1.3;
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .replay {
    grid-area: replay;
  }

  .keys {
    --key-height: min(3.4rem, 12vw);

    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }

  .button {
    display: grid;
    justify-content: stretch;
    padding: 0.2rem;
  }

  [aria-current='true'] {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
  }

  @container app (width >= 44rem) and (aspect-ratio >= 0.8) {
    .watch {
      grid-template: 'board words' minmax(7rem, 1fr) 'replay words' auto / minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  @container app (width >= 44rem) and (aspect-ratio >= 0.8) and (height >= 32rem) {
    .keys {
      --key-height: 17cqh;

      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
