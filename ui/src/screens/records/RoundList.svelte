<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import type { RoundSummary } from '../../backend/types';
  import { dayValues } from '../../modes/daily/wording';
  import { openReview } from '../../state/navigation.svelte';
  import { dotted, t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { date, decimal, fineClock } from '../../text/format';
  import { helpOf } from '../../text/rounds';

  const { rounds, empty }: { rounds: RoundSummary[]; empty: string } = $props();

  function name({ origin, puzzle }: RoundSummary): string {
    if (origin === 'free') return puzzleName(puzzle);
    return 'level' in origin ? t('campaign-level', origin) : t('daily-name', dayValues(origin.daily));
  }

  function when({ finishedAt, marks }: RoundSummary): string {
    const help = helpOf(marks);
    return dotted(date(finishedAt), help && t('records-helped', { help }));
  }

  function figures({ moves, minimum, timeMs }: RoundSummary): string {
    return dotted(
      t('records-moves', { moves, minimum }),
      fineClock(timeMs),
      timeMs > 0 && t('records-pace', { pace: decimal((moves * 1000) / timeMs) }),
    );
  }
</script>

{#if rounds.length === 0}
  <p class="quiet">{empty}</p>
{:else}
  <ul class="rows">
    {#each rounds as round (round.id)}
      <li>
        <div class="grow">
          <p>{name(round)} <span class="quiet">{when(round)}</span></p>
          <p class="quiet">{figures(round)}</p>
        </div>
        {#if round.reviewable}
          <button
            class="button icon"
            aria-label={t('records-reviewOf', { round: name(round), date: date(round.finishedAt) })}
            title={t('review-title')}
            data-testid="review"
            onclick={() => openReview(round.id)}
          >
            <ChartSpline />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li .quiet {
    font-size: 0.84rem;
  }

  span {
    margin-left: 0.3rem;
  }
</style>
