<!-- The first mistake by name and then the costliest, or a perfect round's due. -->
<script lang="ts">
  import type { Detour, NamedMistake, Review, Stretch } from '../../backend/types';
  import { act, game, send } from '../../state/game.svelte';
  import { t } from '../../text';
  import { mistakeSentence } from '../../text/mistakes';
  import { seconds } from '../../text/time';

  /** One confusion can cause many detours, so these few lead. */
  const LEADING = 3;
  const UNFOLDED_AT_ONCE = 20;
  /** Long enough to see the position before the better move is made. */
  const SHOW_AFTER_MS = 600;

  interface Props {
    review: Review;
    chosen: number;
    /** What began the chosen detour. */
    mistake?: NamedMistake | null;
    onseek: (stop: number) => void;
  }

  let { review, chosen = $bindable(), mistake, onseek }: Props = $props();
  let shown = $state(Math.max(LEADING, chosen + 1));

  const range = ({ start, length }: Detour | Stretch) => ({ first: start + 1, last: start + length, length });

  async function practise({ start }: Detour, shows: boolean) {
    const { code } = review.puzzle;
    const position = review.positions[start] ?? review.puzzle.start;
    const { view } = await act({ type: 'open', target: { type: 'practice', code, position } });
    if (!shows) return;
    setTimeout(() => {
      const { round } = game.view;
      if (round?.id === view.round?.id && round?.moves === 0) send({ type: 'solve', steps: 1 });
    }, SHOW_AFTER_MS);
  }
</script>

<section class="card">
  {#if review.detours.length > 0}
    <h2 class="unseen">{t('review-detours')}</h2>
    <ul>
      {#each review.detours.slice(0, shown) as detour, index (detour.start)}
        <li data-testid="detour">
          <button
            class="button plain line"
            aria-expanded={index === chosen}
            onclick={() => {
              chosen = index;
              onseek(detour.start);
            }}
          >
            {t('review-detour', range(detour))}<span class="cost">
              {t('review-cost', { moves: detour.cost })}
            </span>
          </button>
          {#if index === chosen}
            <p class="mistake" data-testid="mistake">
              {mistake && mistakeSentence(mistake, review.puzzle.pegs)}
            </p>
            <div class="row">
              <button class="button main grow" data-testid="try" onclick={() => practise(detour, false)}>
                {t('review-tryIt')}
              </button>
              <button class="button grow" data-testid="show-me" onclick={() => practise(detour, true)}>
                {t('review-showMe')}
              </button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if review.detours.length > shown}
      <button class="button" onclick={() => (shown += UNFOLDED_AT_ONCE)}>
        {t('review-more', { hidden: review.detours.length - shown })}
      </button>
    {/if}
  {:else if review.perfect}
    <h2>{t('review-perfect')}</h2>
    <p class="quiet">{t('review-perfectBody')}</p>
    {#if review.slowest.length > 0}
      <h3>{t('review-slowest')}</h3>
      <ul>
        {#each review.slowest as stretch (stretch.start)}
          <li>
            <button class="button plain line" onclick={() => onseek(stretch.start)}>
              {t('review-stretch', { ...range(stretch), time: seconds(stretch.timeMs) })}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {:else}
    <p class="quiet">{t('review-soFar')}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    gap: 0.3rem;
    padding-block: 0.6rem;
  }

  h2:not(.unseen),
  h3 {
    padding-top: 0.5rem;
  }

  h2 {
    color: var(--gold);
  }

  ul {
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .line {
    justify-content: space-between;
    width: calc(100% + 1rem);
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    text-align: start;
  }

  .mistake {
    min-height: 2.6em;
    font-size: 1.08rem;
    line-height: 1.3;
  }

  .cost {
    flex: none;
    color: var(--coral);
  }

  .row {
    margin-block: 0.6rem 0.7rem;
  }
</style>
