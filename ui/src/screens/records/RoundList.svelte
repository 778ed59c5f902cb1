<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import { openReview } from '../../app/navigation.svelte';
  import type { RoundSummary } from '../../backend/types';
  import { text } from '../../text';

  const { rounds, empty }: { rounds: RoundSummary[]; empty: string } = $props();
</script>

{#if rounds.length === 0}
  <p class="quiet">{empty}</p>
{:else}
  <ul class="rows">
    {#each rounds as round (round.id)}
      <li>
        <div class="grow">
          <p>{text.records.round(round)} <span class="quiet">{text.records.when(round)}</span></p>
          <p class="quiet">{text.records.figures(round)}</p>
        </div>
        {#if round.reviewable}
          <button
            class="button icon"
            aria-label={text.records.reviewOf(round)}
            title={text.review.title}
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
