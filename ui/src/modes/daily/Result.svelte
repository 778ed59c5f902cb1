<script lang="ts">
  import type { DailyView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { sentences, t } from '../../text';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';
  import ShareButton from './ShareButton.svelte';
  import Squares from './Squares.svelte';
  import TwistButton from './TwistButton.svelte';
  import { openCalendar } from './place';
  import { dayResult, dayValues, isFinished } from './wording';

  const { round, mode, staging }: ResultProps<DailyView> = $props();
  const { day, counts, streak, report, twist } = $derived(mode);
  const clear = $derived(day.state.type === 'cleared' ? day.state.clear : undefined);

  const verdict = $derived.by(() => {
    if (!clear) return t('daily-notAClear');
    if (!counts) return t('daily-wasPractice', { result: dayResult(day) });
    if (!clear.onTime && !day.twistKind) return t('daily-late', clear);
    if (day.perfect) return t('daily-perfect');
    return clear.hints > 0 ? t('daily-onTime', clear) : '';
  });
  const isDecided = $derived(!!clear && counts);
  const squares = $derived((isDecided && report?.squares) || []);
  const offersTwist = $derived(!!twist && !isFinished(twist.state));

  function toCalendar() {
    // In this order the home screen never shows in between.
    openCalendar(day, mode.today);
    send({ type: 'next' });
  }
</script>

<ResultDialog
  title={isDecided ? t(day.twistKind ? 'twist-won' : 'daily-won', dayValues(day.number)) : t('result-solved')}
  {round}
  {staging}
>
  {#snippet lead()}
    {#if streak?.current}<p class="good">{t('daily-streak', streak)}</p>{/if}
  {/snippet}
  {#snippet body()}
    {#if isDecided && report}<Squares day={report} />{/if}
    <ResultFigures {round} />
    <p class="quiet">
      {sentences(
        isDecided && report?.firstTry && t('square-firstTry'),
        verdict,
        mode.includesRestarts && t('daily-includesRestarts'),
        squares.some(({ type }) => type !== 'clean') && t('square-about'),
      )}
    </p>
  {/snippet}
  {#snippet actions()}
    {#if clear && report}<ShareButton day={report} isMain />{/if}
    <TwistButton {twist} number={day.number} isToday={day.number === mode.today} isMain={!clear} />
    <button class={['button grow', { main: !clear && !offersTwist }]} data-testid="next" onclick={toCalendar}>
      {t('daily-archive')}
    </button>
  {/snippet}
</ResultDialog>
