<!-- One puzzle's best and its progress. -->
<script lang="ts">
  import type { Overview } from '../../backend/types';
  import Averages from '../../parts/Averages.svelte';
  import CountButton from '../../parts/CountButton.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { open } from '../../state/navigation.svelte';
  import { openReview } from '../../state/review.svelte';
  import { t } from '../../text';
  import { fineClock, number } from '../../text/format';
  import ProgressChart from './ProgressChart.svelte';
  import { recordName, roundName } from './names';

  const { overview }: { overview: Overview } = $props();
  const { chosen: record, averages, isBegun } = $derived(overview);
  const { puzzle, day, target, rounds, best, perfect } = $derived(record);

  /** The best that was just left out. Its button stays, to take that back. */
  let leftOut = $state.raw<{ code: string; id: string }>();
  const toRestore = $derived(leftOut?.code === puzzle.code ? leftOut.id : undefined);
  const toggled = $derived(toRestore ?? best?.id);
</script>

<section class="card" data-testid="puzzle-record">
  <div class="row">
    <h2 class="grow">{recordName(record)}</h2>
    <p class="quiet">{t('records-rounds', { rounds })}</p>
  </div>
  {#if !puzzle.usual && !day}<p class="quiet"><code>{puzzle.code}</code></p>{/if}
  {#if best}
    <dl class="row">
      <Stat label={t('records-bestMoves')}>{number(best.moves)}</Stat>
      <Stat label={t('result-minimum')}>{number(best.minimum)}</Stat>
      <Stat label={t('result-time')}>{fineClock(best.timeMs)}</Stat>
    </dl>
  {/if}
  <Averages {averages} />
  {#if perfect && perfect.id !== best?.id}
    <p class="quiet" data-testid="perfect-elsewhere">
      {t('records-elsewhere', { game: roundName(perfect), time: fineClock(perfect.timeMs) })}
    </p>
  {:else if puzzle.usual && !perfect}
    <p class="quiet">{t('records-toShelve')}</p>
  {/if}
  <ProgressChart code={puzzle.code} />
  <div class="row">
    <button class="button main grow" data-testid="record-play" onclick={() => open(target)}>
      {t(isBegun ? 'home-resume' : 'home-play')}
    </button>
    {#if best?.reviewable}
      <button class="button grow" data-testid="review-best" onclick={() => openReview(best.id)}>
        {t('records-reviewBest')}
      </button>
    {/if}
    {#if toggled}
      <CountButton
        id={toggled}
        counts={!toRestore}
        label={t(toRestore ? 'count-resumeBest' : 'count-stopBest')}
        onchange={() => (leftOut = toRestore ? undefined : { code: puzzle.code, id: toggled })}
      />
    {/if}
  </div>
</section>

<style>
  dl {
    --stat-size: 1.45rem;

    justify-content: space-around;
  }
</style>
