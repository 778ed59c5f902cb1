<script lang="ts">
  import type { Finale } from '../../backend/types';
  import Stars from '../../parts/Stars.svelte';
  import TopScores from '../../parts/TopScores.svelte';
  import { text } from '../../text';
  import { clock, number } from '../../text/format';

  /** `shown` counts up to `total`. */
  const { finale, total, shown }: { finale: Finale; total: number; shown: number } = $props();
</script>

<p class="quiet">
  <span class="figure" aria-hidden="true">{number(shown)}</span><span class="unseen">{total}</span>
  {text.campaign.outOf(finale.mostPoints)}
</p>
<div class="columns">
  <table>
    <thead>
      <tr>
        {#each text.campaign.columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each finale.levels as { level, stars, play, score } (level.number)}
        <tr>
          <th scope="row">{level.number}</th><td><Stars {stars} size="1em" /></td><td>
            {number(play.moves)}
          </td><td>{clock(play.timeMs)}</td><td>{number(score)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <section>
    <h3>{text.campaign.top}</h3>
    <TopScores top={finale.top} fresh={finale.id} />
    {#if !finale.top.some(({ id }) => id === finale.id)}<p class="quiet">{text.campaign.missedTop}</p>{/if}
  </section>
</div>

<style>
  .figure {
    display: block;
    color: var(--gold);
    font-size: 2.8rem;
  }

  .columns {
    column-gap: 2.2rem;
  }

  h3 {
    padding-top: 0.35rem;
    text-align: start;
  }
</style>
