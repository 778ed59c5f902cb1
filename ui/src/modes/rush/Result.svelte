<script lang="ts">
  import { onMount } from 'svelte';
  import type { RushResult, RushView } from '../../backend/types';
  import CopyButton from '../../parts/CopyButton.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { t } from '../../text';
  import { number } from '../../text/format';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import Missed from './Missed.svelte';
  import { pace, sharedRun, slipSentence } from './wording';

  /** A run ends in mid-move, and the taps that are still to come must find no button. */
  const HALT_MS = 900;

  const { round, mode, staging }: ResultProps<RushView> = $props();
  const { form, result, slip } = $derived(mode);

  // svelte-ignore state_referenced_locally
  let isHalting = $state(staging.isFresh);
  onMount(() => {
    const timer = setTimeout(() => (isHalting = false), HALT_MS);
    return () => clearTimeout(timer);
  });

  function againstBest({ run, best, newBest }: RushResult): string {
    if (best === null) return newBest ? t('rush-firstBest') : '';
    if (newBest) return t('rush-newBest', { best });
    return run.solved === best ? t('rush-equalsBest') : t('rush-standingBest', { best });
  }
</script>

{#if isHalting}
  <p class="halt figure" data-testid="halt">{t(slip ? 'rush-haltSlip' : 'rush-haltTime')}</p>
{:else if result}
  {const { run, newBest, missed, trophy, trophyPosition } = $derived(result)}
  <ResultDialog
    title={t('rush-ended', run)}
    {round}
    {staging}
    trophy={{ puzzle: trophy, position: trophyPosition, perfect: newBest, firstPerfect: newBest }}
    isRecorded={false}
    wide
  >
    {#snippet lead()}
      <p class={newBest ? 'good' : 'quiet'} data-testid="against-best">{againstBest(result)}</p>
    {/snippet}
    {#snippet body()}
      <dl class="row figures">
        <Stat label={t('rush-slips')}>{number(run.slips)}</Stat>
        <Stat label={t('result-moves')}>{number(run.moves)}</Stat>
        <Stat label={t('rush-pace')}>{pace(run)}</Stat>
      </dl>
      {#if slip}<p class="quiet">{t('rush-lastSlip', { slip: slipSentence(slip) })}</p>{/if}
    {/snippet}
    {#snippet actions()}
      <ResultButton action="next" label={t('result-againShort')} />
      <CopyButton shares label={t('daily-share')} content={() => sharedRun(form, run)} />
    {/snippet}
    {#snippet more()}{#if missed.length > 0}<Missed {missed} />{/if}{/snippet}
  </ResultDialog>
{/if}

<style>
  .halt {
    position: fixed;
    top: 42%;
    left: 50%;
    padding: 0.3em 0.7em;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--veil);
    font-size: min(2.2rem, 9vw);
    white-space: nowrap;
    translate: -50% -50%;
    animation: fade-in 120ms;
  }
</style>
