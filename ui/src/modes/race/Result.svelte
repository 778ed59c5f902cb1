<script lang="ts">
  import type { RaceView } from '../../backend/types';
  import { t } from '../../text';
  import { fineClock, number } from '../../text/format';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import Comparison from './Comparison.svelte';
  import { verdict } from './wording';

  const { round, mode, staging }: ResultProps<RaceView> = $props();
  const { rival } = $derived(mode);
  const winner = $derived(mode.winner ?? 'tie');
  const columns = $derived([
    { label: t('result-moves'), own: number(round.moves), theirs: number(rival.moves) },
    { label: t('result-time'), own: fineClock(round.timeMs), theirs: fineClock(rival.timeMs) },
  ]);
</script>

<ResultDialog title={verdict(winner, rival.name)} {round} {staging} {winner}>
  {#snippet lead()}
    {#if mode.newBest && winner !== 'rival' && !round.firstPerfect}<p class="good">
        {t('free-firstBest')}
      </p>{/if}
  {/snippet}
  {#snippet body()}
    <Comparison name={rival.name} {winner} {columns} />
    <p class="quiet">{t('race-rule')}</p>
  {/snippet}
  {#snippet actions()}<ResultButton
      action="again"
      label={t('race-again')}
      isMain={winner === 'rival'}
    />{/snippet}
</ResultDialog>
