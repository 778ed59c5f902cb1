<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import type { RoundSummary } from '../../backend/types';
  import { gameName } from '../../modes';
  import { openReview } from '../../state/navigation.svelte';
  import { dotted, t } from '../../text';
  import { date, decimal, fineClock } from '../../text/format';
  import { helpOf } from '../../text/rounds';

  const { rounds, empty }: { rounds: RoundSummary[]; empty: string } = $props();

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
          <p>{gameName(round)} <span class="quiet">{when(round)}</span></p>
          <p class="quiet">{figures(round)}</p>
        </div>
        {#if round.reviewable}
          <button
            class="button icon"
            aria-label={t('records-reviewOf', { round: gameName(round), date: date(round.finishedAt) })}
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
