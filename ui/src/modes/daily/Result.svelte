<script lang="ts">
  import type { DailyView } from '../../backend/types';
  import CopyButton from '../../parts/CopyButton.svelte';
  import { send } from '../../state/game.svelte';
  import { sentences, t } from '../../text';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';
  import { openCalendar } from './place';
  import { dayResult, dayValues, sharedResult } from './wording';

  const { round, mode, staging }: ResultProps<DailyView> = $props();
  const { day, counts, streak } = $derived(mode);
  const clear = $derived(day.state.type === 'cleared' ? day.state.clear : undefined);

  const verdict = $derived.by(() => {
    if (!clear) return t('daily-notAClear');
    if (!counts) return t('daily-wasPractice', { result: dayResult(day) });
    if (clear.onTime && day.perfect) return t('daily-perfect');
    return t(clear.onTime ? 'daily-onTime' : 'daily-late', clear);
  });

  function toCalendar() {
    // In this order the home screen never shows in between.
    openCalendar(day, mode.today);
    send({ type: 'next' });
  }
</script>

<ResultDialog
  title={clear && counts ? t('daily-won', dayValues(day.number)) : t('result-solved')}
  {round}
  {staging}
>
  {#snippet body()}
    <ResultFigures {round} />
    <p class="quiet">{sentences(verdict, mode.includesRestarts && t('daily-includesRestarts'))}</p>
    {#if streak?.current}<p class="good">{t('daily-streak', streak)}</p>{/if}
  {/snippet}
  {#snippet actions()}
    <button class="button main grow" data-testid="next" onclick={toCalendar}>{t('daily-archive')}</button>
    {#if clear}<CopyButton shares label={t('daily-share')} content={() => sharedResult(day)} />{/if}
  {/snippet}
</ResultDialog>
