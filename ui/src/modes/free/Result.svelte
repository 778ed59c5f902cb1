<script lang="ts">
  import type { FreeView } from '../../backend/types';
  import Averages from '../../parts/Averages.svelte';
  import NotedStat from '../../parts/NotedStat.svelte';
  import { t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { fineClock, signedSeconds } from '../../text/format';
  import { resumeLabel } from '../../text/resume';
  import { helpOf, movesAndTime } from '../../text/rounds';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';

  const { round, mode, staging }: ResultProps<FreeView> = $props();
  const { nextDisks, suggestsMore, averages, splits } = $derived(mode);

  const title = $derived.by(() => {
    if (round.perfect && round.puzzle.usual) return t('result-perfectTower', round.puzzle);
    return t(round.perfect ? 'result-perfect' : 'result-solved');
  });

  function moreLabel(disks: number): string {
    if (!mode.isNextBegun) return t('free-more', { disks });
    return resumeLabel(puzzleName({ ...round.puzzle, disks }));
  }

  const againstBest = $derived.by(() => {
    const help = helpOf(round.marks);
    if (help) return t('free-helped', { help });
    if (round.counts === false) return t('count-leftOut');
    if (!mode.best) return mode.newBest ? t('free-firstBest') : '';
    return t(mode.newBest ? 'free-newBest' : 'free-standingBest', movesAndTime(mode.best));
  });
</script>

<ResultDialog
  {title}
  firstNote={t('free-firstPerfect', round.puzzle)}
  wide={averages.length > 0}
  {round}
  {staging}
>
  {#snippet body()}
    <ResultFigures {round} />
    <p class={mode.newBest ? 'good' : 'quiet'}>{againstBest}</p>
    {#if splits.length > 0}
      <dl class="row figures">
        {#each splits as { disk, atMs, behindMs } (disk)}
          <NotedStat
            label={t('speed-split', { disk })}
            value={fineClock(atMs)}
            note={behindMs === null ? undefined : t('speed-gap', { gap: signedSeconds(behindMs) })}
            isGood={behindMs !== null && behindMs < 0}
            testid="split"
          />
        {/each}
      </dl>
    {/if}
    <Averages {averages} />
  {/snippet}
  {#snippet actions()}
    {#if !nextDisks}
      <ResultButton action="next" label={t('result-again')} />
    {:else if suggestsMore}
      <ResultButton action="next" label={moreLabel(nextDisks)} />
      <ResultButton action="again" label={t('result-againShort')} />
    {:else}
      <ResultButton action="again" label={t('result-again')} isMain />
      <ResultButton action="next" label={moreLabel(nextDisks)} isMain={false} />
    {/if}
  {/snippet}
</ResultDialog>
