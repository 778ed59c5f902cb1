<script lang="ts">
  import { answerTo } from '../../app/answer.svelte';
  import { go } from '../../app/navigation.svelte';
  import CopyButton from '../../parts/CopyButton.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import LevelStars from '../../parts/LevelStars.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import Pager from '../../parts/Pager.svelte';
  import Screen from '../../parts/Screen.svelte';
  import TopScores from '../../parts/TopScores.svelte';
  import { text } from '../../text';
  import ProgressChart from './ProgressChart.svelte';
  import RoundList from './RoundList.svelte';

  let page = $state(0);
  let outcome = $state.raw<Outcome>();
  const records = answerTo(() => ({ type: 'records' }));
  const history = answerTo(() => ({ type: 'history', page }));
</script>

<Screen title={text.records.title}>
  {#if records.current && history.current}
    {const { top, levelStars, bests, days, streak, clears, puzzles } = $derived(records.current)}
    <div class="columns">
      <div class="stack">
        <section class="card">
          <h2>{text.campaign.top}</h2>
          {#if top.length > 0}<TopScores {top} onnamed={records.reload} />{:else}<p class="quiet">
              {text.records.noScores}
            </p>{/if}
        </section>
        <section class="card">
          <h2>{text.records.stars}</h2>
          <LevelStars stars={levelStars} />
          {#if !levelStars.some(Boolean)}<p class="quiet">{text.records.noStars}</p>{/if}
        </section>
        <section class="card">
          <h2>{text.records.bests}</h2>
          <RoundList rounds={bests} empty={text.records.noBests} />
        </section>
        <section class="card">
          <h2>{text.records.dailies}</h2>
          <p class="quiet">
            {days.length > 0 ? text.records.dailyTotals(streak, clears) : text.records.noDailies}
          </p>
          {#if days.length > 0}
            <ul class="rows">
              {#each days as day (day.number)}
                <li>
                  <div class="grow">
                    <p>{text.daily.name(day.number)}</p>
                    <p class="quiet">{text.daily.result(day)}</p>
                  </div>
                  {#if day.state.type === 'cleared'}
                    <CopyButton
                      iconOnly
                      label="{text.daily.share} {text.daily.name(day.number)}"
                      content={() => text.daily.shared(day)}
                    />
                  {/if}
                </li>
              {/each}
            </ul>
            <button class="button" onclick={() => go({ name: 'archive' })}>{text.daily.archive}</button>
          {/if}
        </section>
      </div>
      <div class="stack">
        <section class="card">
          <h2>{text.records.progress}</h2>
          <ProgressChart {puzzles} />
        </section>
        <section class="card" data-testid="history">
          <h2>{text.records.history}</h2>
          <RoundList rounds={history.current.items} empty={text.records.noHistory} />
          <Pager bind:page pages={history.current.pages} />
          {#if history.current.pages > 0}
            <div class="row">
              <ExportButton kind="roundsCsv" ondone={(latest) => (outcome = latest)} />
              <ExportButton kind="stepsCsv" ondone={(latest) => (outcome = latest)} />
            </div>
            <OutcomeLine {outcome} />
          {/if}
        </section>
      </div>
    </div>
  {/if}
</Screen>
