<script lang="ts">
  import type { CampaignView, Finale } from '../../backend/types';
  import Stars from '../../parts/Stars.svelte';
  import TopScores from './TopScores.svelte';
  import { remembered } from '../../state/places.svelte';
  import { sentences, t } from '../../text';
  import { clock, number } from '../../text/format';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import { nextStar } from './nextStar';

  const COLUMNS = ['level', 'stars', 'moves', 'time', 'score'] as const;

  /** Never Play again, which a stray Enter or a name's space would press. On a phone a field would raise the keyboard. */
  const focus = matchMedia('(pointer: coarse)').matches ? [] : ['input'];

  const { round, mode, staging, finale }: ResultProps<CampaignView> & { finale: Finale } = $props();
  // svelte-ignore state_referenced_locally
  const place = remembered('result', finale.id, { isOpen: false });
  const last = $derived(mode.level);
  const lastLevel = $derived(
    t('finale-lastLevel', {
      level: last.level.number,
      stars: last.stars,
      starPoints: last.level.starPoints,
      bonus: last.bonus,
    }),
  );
</script>

<ResultDialog title={t('finale-title')} {round} {staging} stars={last.stars} {focus} wide>
  {#snippet lead(counted)}
    <p class="quiet">
      <span class="figure" aria-hidden="true">{number(counted(mode.total))}</span><span class="unseen">
        {mode.total}
      </span>
      {t('finale-outOf', { points: finale.mostPoints })}
    </p>
  {/snippet}
  {#snippet body()}
    <section>
      <h3>{t('top-title')}</h3>
      <TopScores top={finale.top} fresh={finale.id} />
      {#if !finale.top.some(({ id }) => id === finale.id)}<p class="quiet">{t('finale-missedTop')}</p>{/if}
      <details bind:open={place.isOpen}>
        <summary>{t('finale-levels')}</summary>
        <table>
          <thead>
            <tr>
              {#each COLUMNS as column (column)}<th scope="col">{t(`finale-${column}`)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each finale.levels as { level, stars, play, score } (level.number)}
              <tr>
                <th scope="row">{level.number}</th>
                <td><Stars {stars} size="1em" /></td>
                <td>{number(play.moves)}</td>
                <td>{clock(play.timeMs)}</td>
                <td>{number(score)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="quiet">{sentences(lastLevel, nextStar(mode))}</p>
      </details>
    </section>
  {/snippet}
  {#snippet actions()}<ResultButton action="next" label={t('result-again')} />{/snippet}
</ResultDialog>

<style>
  .figure {
    color: var(--gold);
    font-size: clamp(1.6rem, 5vh, 2.6rem);
  }

  h3 {
    text-align: start;
  }

  /* The other scores take one line each. Records has their dates, and renames them. */
  @container app (height < 50rem) {
    section :global(li:not(.fresh)) {
      min-height: 0;
      padding-block: 0.1rem;
    }

    section :global(li:not(.fresh) :is(.who p, .icon)) {
      display: none;
    }

    section :global(li:not(.fresh) .figure) {
      font-size: 1rem;
    }
  }

  @container app (height < 32rem) {
    h3 {
      display: none;
    }
  }
</style>
