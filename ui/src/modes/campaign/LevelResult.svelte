<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import Stars from '../../parts/Stars.svelte';
  import { sentences, t } from '../../text';
  import { number } from '../../text/format';
  import { movesAndTime } from '../../text/rounds';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import { nextStar } from './nextStar';

  const { round, mode, isFresh }: ResultProps<CampaignView> = $props();
  const { level, play, stars, starScore, bonus, score } = $derived(mode.level);
</script>

<ResultDialog title={t('campaign-won', { level: level.number })} {round} {isFresh} {stars}>
  {#snippet body(counted)}
    <Stars {stars} size="min(2.8rem, 9vh)" pops />
    <p class="quiet">{sentences(t('campaign-played', movesAndTime(play)), nextStar(mode.level))}</p>
    <table>
      <tbody>
        <tr>
          <th scope="row">{t('campaign-starSum', { stars, starPoints: level.starPoints })}</th>
          <td>{number(starScore)}</td>
        </tr>
        <tr><th scope="row">{t('campaign-bonus')}</th><td>+{number(bonus)}</td></tr>
        <tr class="sum figure">
          <th scope="row">{t('campaign-levelScore')}</th>
          <td><span aria-hidden="true">{number(counted(score))}</span><span class="unseen">{score}</span></td>
        </tr>
        <tr><th scope="row">{t('campaign-total')}</th><td>{number(mode.total)}</td></tr>
      </tbody>
    </table>
  {/snippet}
  {#snippet actions()}<ResultButton action="next" label={t('campaign-nextLevel')} />{/snippet}
</ResultDialog>

<style>
  .sum {
    color: var(--gold);
    font-size: 1.25rem;
  }

  @container app (height < 32rem) {
    th,
    td {
      padding-block: 0.1rem;
    }
  }
</style>
