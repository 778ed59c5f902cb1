<!-- The pupil's table of disks against moves, then the prediction, and then the reason. -->
<script lang="ts">
  import Screen from '../../parts/Screen.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { open } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import Best from './Best.svelte';
  import Explanation from './Explanation.svelte';
  import Prediction from './Prediction.svelte';
  import { playLabel } from './wording';

  const answer = answerTo(() => ({ type: 'discovery' }));
  let hasJustPredicted = $state(false);

  function onpredicted() {
    hasJustPredicted = true;
    answer.reload();
  }
</script>

<Screen title={t('discover-title')}>
  {#if answer.current}
    {const table = $derived(answer.current)}
    {const { next, asksFor, explanation } = $derived(table)}
    <div class="columns">
      {#if asksFor}
        <Prediction disks={asksFor} {onpredicted} />
      {:else if explanation}
        <Explanation {explanation} takesFocus={hasJustPredicted} />
      {/if}
      <section class="card">
        <p>{t('discover-about')}</p>
        {#if next}
          <button
            class={['button', { main: !asksFor }]}
            data-testid="discover-play"
            onclick={() => open({ type: 'discover', disks: next })}
          >
            {playLabel(table, next)}
          </button>
        {/if}
        <table aria-label={t('discover-table')} data-testid="discovery">
          <thead>
            <tr>
              <th scope="col">{t('common-disks')}</th>
              <th scope="col">{t('discover-best')}</th>
              <td></td>
            </tr>
          </thead>
          <tbody>
            {#each table.rows as row (row.disks)}
              <tr>
                <th scope="row">{row.disks}</th>
                <td><Best {row} /></td>
                <td>
                  <button
                    class="button"
                    aria-label={playLabel(table, row.disks)}
                    data-testid="discover-row"
                    onclick={() => open({ type: 'discover', disks: row.disks })}
                  >
                    {t(row.isBegun ? 'home-resume' : 'home-play')}
                  </button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    </div>
  {/if}
</Screen>

<style>
  .card:only-child {
    justify-self: center;
    width: min(32rem, 100%);
  }

  th,
  td {
    padding-block: 0.2rem;
    text-align: center;
  }

  tbody :is(th, td) {
    font-size: 1.15rem;
  }

  td .button {
    width: 100%;
    padding-inline: 0.4rem;
  }
</style>
