<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DayReport } from '../../../backend/types';
  import { openReview } from '../../../state/review.svelte';
  import { PLAY_LABELS, dayName } from '../wording';
  import ShareButton from '../ShareButton.svelte';
  import Squares from '../Squares.svelte';
  import Picture from '../../../parts/Picture.svelte';
  import Stat from '../../../parts/Stat.svelte';
  import { dotted, sentences, t } from '../../../text';
  import { clock, longDate, number } from '../../../text/format';
  import { kindOf } from './kinds';

  interface Props {
    day: DayReport;
    isPast: boolean;
    onplay: () => void;
    /** At the top. */
    children: Snippet;
  }

  const { day, isPast, onplay, children }: Props = $props();
  const { state, review } = $derived(day);
  const clear = $derived(state.type === 'cleared' ? state.clear : undefined);

  const note = $derived(
    sentences(
      day.includesRestarts && t('daily-includesRestarts'),
      clear && !review && t('calendar-noReview'),
      isPast && !day.twistKind && state.type === 'new' && t('calendar-past'),
    ),
  );
</script>

<section class="card" data-testid="day">
  {@render children()}
  <div aria-live="polite" aria-atomic="true">
    <h2>{dayName(day)}</h2>
    <p class="quiet">{dotted(longDate(day.opensAt), t(`day-${kindOf(day)}`))}</p>
  </div>
  {#if day.squares.length > 0}
    <Squares {day} />
  {:else}
    <div class="picture"><Picture stacks={day.start} height="100%" /></div>
  {/if}
  <dl class="row">
    {#if clear}<Stat label={t('result-moves')}>{number(clear.moves)}</Stat>{/if}
    <Stat label={t('result-minimum')}>{number(day.minimum)}</Stat>
    {#if clear}
      <Stat label={t('result-time')}>{clock(clear.timeMs)}</Stat>
      <Stat label={t('calendar-hints')}>{number(clear.hints)}</Stat>
    {/if}
  </dl>
  {#if note}<p class="quiet">{note}</p>{/if}
  <div class="row">
    {#if clear}<ShareButton {day} isMain />{/if}
    {#if review}
      <button class="button grow" data-testid="review" onclick={() => openReview(review)}>
        {t('result-review')}
      </button>
    {/if}
    <button class={['button grow', { main: !clear }]} data-testid="day-play" onclick={onplay}>
      {t(PLAY_LABELS[state.type])}
    </button>
  </div>
</section>

<style>
  section {
    --stat-size: 1.5rem;

    gap: min(0.8rem, 1.2vh);
    text-align: center;
  }

  .picture {
    height: clamp(4rem, 11vh, 11rem);
  }

  dl {
    justify-content: space-evenly;
  }

  .row :global(.button) {
    padding-inline: 0.5rem;
  }
</style>
