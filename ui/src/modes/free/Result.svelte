<script lang="ts">
  import type { FreeView } from '../../backend/types';
  import { t } from '../../text';
  import { helpOf, movesAndTime } from '../../text/rounds';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';

  const { round, mode, staging }: ResultProps<FreeView> = $props();

  const title = $derived.by(() => {
    if (round.perfect && round.puzzle.usual) return t('result-perfectTower', round.puzzle);
    return t(round.perfect ? 'result-perfect' : 'result-solved');
  });

  const againstBest = $derived.by(() => {
    const help = helpOf(round.marks);
    if (help) return t('free-helped', { help });
    if (!mode.best) return mode.newBest ? t('free-firstBest') : '';
    return t(mode.newBest ? 'free-newBest' : 'free-standingBest', movesAndTime(mode.best));
  });
</script>

<ResultDialog {title} firstNote={t('free-firstPerfect', round.puzzle)} {round} {staging}>
  {#snippet body()}
    <ResultFigures {round} />
    <p class={mode.newBest ? 'good' : 'quiet'}>{againstBest}</p>
  {/snippet}
  {#snippet actions()}
    <ResultButton
      action="next"
      label={mode.nextDisks ? t('free-more', { disks: mode.nextDisks }) : t('result-again')}
    />
    {#if mode.nextDisks}<ResultButton action="again" label={t('result-againShort')} />{/if}
  {/snippet}
</ResultDialog>
