<script lang="ts">
  import type { RushResult, RushView } from '../../backend/types';
  import CopyButton from '../../parts/CopyButton.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { t } from '../../text';
  import { number } from '../../text/format';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import Comparison from '../race/Comparison.svelte';
  import { verdict } from '../race/wording';
  import Halt from './Halt.svelte';
  import Missed from './Missed.svelte';
  import { pace, sharedRun, slipSentence } from './wording';

  const { round, mode, staging }: ResultProps<RushView> = $props();
  const { form, result, slip, rival } = $derived(mode);

  function againstBest({ run, best, newBest }: RushResult): string {
    if (rival) return t('race-rushIsPractice');
    if (best === null) return newBest ? t('rush-firstBest') : '';
    if (newBest) return t('rush-newBest', { best });
    return run.solved === best ? t('rush-equalsBest') : t('rush-standingBest', { best });
  }
</script>

{#snippet dialog(result: RushResult)}
  {const { run, newBest, missed, trophy } = $derived(result)}
  <ResultDialog
    title={rival ? verdict(rival.winner, rival.name) : t('rush-ended', run)}
    winner={rival?.winner}
    {round}
    {staging}
    trophy={{ puzzle: trophy, perfect: newBest, firstPerfect: newBest }}
    isRecorded={false}
    wide
  >
    {#snippet lead()}
      <p class={newBest ? 'good' : 'quiet'} data-testid="against-best">{againstBest(result)}</p>
    {/snippet}
    {#snippet body()}
      {#if rival}
        {const solved = $derived({
          label: t('rush-solved'),
          own: number(run.solved),
          theirs: number(rival.solved),
        })}
        <Comparison name={rival.name} winner={rival.winner} columns={[solved]} />
      {:else}
        <dl class="row figures">
          <Stat label={t('rush-slips')}>{number(run.slips)}</Stat>
          <Stat label={t('result-moves')}>{number(run.moves)}</Stat>
          <Stat label={t('rush-pace')}>{pace(run)}</Stat>
        </dl>
      {/if}
      {#if slip}<p class="quiet">
          {t('rush-lastSlip', { number: run.solved + 1, slip: slipSentence(slip) })}
        </p>{/if}
    {/snippet}
    {#snippet actions()}
      {#if rival}
        <ResultButton action="next" label={t('race-again')} isMain={rival.winner === 'rival'} />
      {:else}
        <ResultButton action="next" label={t('result-againShort')} />
        <CopyButton shares label={t('daily-share')} content={() => sharedRun(form, run)} />
      {/if}
    {/snippet}
    {#snippet more()}{#if missed.length > 0}<Missed {missed} />{/if}{/snippet}
  </ResultDialog>
{/snippet}

{#if result?.isHalted && staging.isFresh}
  <Halt words={t(slip ? 'rush-haltSlip' : 'rush-haltTime')}>{@render dialog(result)}</Halt>
{:else if result}
  {@render dialog(result)}
{/if}
