<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import type { HistoryEntry } from '../../backend/types';
  import CsvExports from '../../parts/CsvExports.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Pager from '../../parts/Pager.svelte';
  import { countRound, recordsAnswer } from '../../state/counting.svelte';
  import { remembered } from '../../state/places.svelte';
  import { openReview } from '../../state/review.svelte';
  import { dotted, t } from '../../text';
  import { date, decimal, fineClock } from '../../text/format';
  import { helpOf } from '../../text/rounds';
  import { roundName } from './names';

  const place = remembered('records', 'history', { page: 0 });
  const history = recordsAnswer(() => ({ type: 'history', page: place.page }));

  function when({ finishedAt, marks, practice, counts }: HistoryEntry): string {
    const help = helpOf(marks);
    return dotted(
      practice && t('daily-practice'),
      date(finishedAt),
      help && t('records-helped', { help }),
      counts === false && t('count-notCounted'),
    );
  }

  const named = (round: HistoryEntry) => ({ round: roundName(round), date: date(round.finishedAt) });

  function figures({ origin, moves, minimum, timeMs }: HistoryEntry): string {
    return dotted(
      origin === 'discover' ? t('discover-moves', { moves }) : t('records-moves', { moves, minimum }),
      fineClock(timeMs),
      timeMs > 0 && t('records-pace', { pace: decimal((moves * 1000) / timeMs) }),
    );
  }
</script>

{#if history.current?.pages === 0}
  <p class="quiet empty" data-testid="history">{t('records-noHistory')}</p>
{:else if history.current}
  <section class="card" data-testid="history">
    <h2>{t('records-history')}</h2>
    <ul class="rows">
      {#each history.current.items as round (round.id)}
        <li>
          <div class="grow">
            <p>{roundName(round)} <span class="quiet">{when(round)}</span></p>
            {#if round.origin === 'free' && !round.puzzle.usual}
              <p class="quiet"><code>{round.puzzle.code}</code></p>
            {/if}
            <p class="quiet">{figures(round)}</p>
            {#if round.dayTotal}
              <p class="quiet">
                {t('records-dayTotal', {
                  time: fineClock(round.dayTotal.timeMs),
                  hints: round.dayTotal.hints,
                })}
              </p>
            {/if}
          </div>
          {#if round.counts !== null}
            <IconButton
              Icon={round.counts ? Ban : Undo2}
              label={t(round.counts ? 'count-stopOf' : 'count-resumeOf', named(round))}
              title={t(round.counts ? 'count-stop' : 'count-resume')}
              testid="count"
              onclick={() => countRound(round.id, !round.counts)}
            />
          {/if}
          {#if round.reviewable}
            <IconButton
              Icon={ChartSpline}
              isFramed
              label={t('records-reviewOf', named(round))}
              title={t('review-title')}
              testid="review"
              onclick={() => openReview(round.id)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    <Pager bind:page={place.page} pages={history.current.pages} />
    <CsvExports />
  </section>
{/if}

<style>
  .empty {
    align-self: center;
    text-align: center;
  }

  li .quiet {
    font-size: 0.84rem;
  }

  span {
    margin-inline-start: 0.3rem;
  }
</style>
