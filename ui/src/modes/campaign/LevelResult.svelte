<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import Stars from '../../parts/Stars.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { sentences, t } from '../../text';
  import { clock, number } from '../../text/format';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import { nextStar } from './nextStar';

  const { round, mode, staging }: ResultProps<CampaignView> = $props();
  const { level, play, stars, starScore, bonus, score } = $derived(mode.level);
</script>

<ResultDialog title={t('campaign-won', { level: level.number })} {round} {staging} {stars}>
  {#snippet lead()}<Stars {stars} size="min(2.4rem, 5.6vh + 0.4rem)" pops />{/snippet}
  {#snippet body(counted)}
    <p class="quiet">
      {sentences(t('campaign-played', { moves: play.moves, time: clock(play.timeMs) }), nextStar(mode))}
    </p>
    <dl class="row">
      <Stat label={t('campaign-starSum', { stars, starPoints: level.starPoints })}>{number(starScore)}</Stat>
      <Stat label={t('campaign-bonus')}>+{number(bonus)}</Stat>
      <Stat label={t('campaign-levelScore')}>
        <span class="good" aria-hidden="true">{number(counted(score))}</span><span class="unseen">
          {score}
        </span>
      </Stat>
      <Stat label={t('campaign-total')}>{number(mode.total)}</Stat>
    </dl>
  {/snippet}
  {#snippet actions()}
    <ResultButton action="next" label={t('campaign-nextLevel')} />
    <ResultButton action="again" label={t('result-againShort')} />
  {/snippet}
</ResultDialog>

<style>
  dl {
    --stat-size: min(1.6rem, 5.8vw + 0.1rem);

    justify-content: space-around;
  }

  dl .good {
    font-weight: inherit;
  }
</style>
