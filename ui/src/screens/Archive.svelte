<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Pager from '../parts/Pager.svelte';
  import Screen from '../parts/Screen.svelte';
  import { answerTo } from '../state/answer.svelte';
  import { send } from '../state/game.svelte';
  import { t } from '../text';
  import { date } from '../text/format';

  const ICONS = { new: undefined, begun: Hourglass, cleared: Check, solutionSeen: Eye };

  let page = $state(0);
  const archive = answerTo(() => ({ type: 'archive', page }));
</script>

<Screen title={t('daily-archive')} detail={t('daily-archiveNote')}>
  <ul>
    {#each archive.current?.items ?? [] as day (day.number)}
      {const Icon = $derived(ICONS[day.state.type])}
      <li>
        <button
          class="button {day.state.type}"
          data-testid="day-{day.number}"
          onclick={() => send({ type: 'openDaily', number: day.number })}
        >
          <span class="figure">
            {day.number}{#if Icon}<Icon />{/if}
          </span>
          <span>{t(`day-${day.state.type}`)}</span>
          <span class="quiet">{date(day.opensAt)}</span>
        </button>
      </li>
    {/each}
  </ul>
  <Pager bind:page pages={archive.current?.pages ?? 0} />
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.2rem, 100%), 1fr));
    gap: 0.55rem;
    list-style: none;
  }

  button {
    display: grid;
    justify-content: stretch;
    gap: 0.2rem;
    width: 100%;
    padding: 0.75rem 0.85rem;
    font-size: 0.85rem;
    font-weight: 400;
    text-align: start;
  }

  .figure {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 1.35rem;
  }

  .quiet {
    font-size: 0.78rem;
  }

  .cleared {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
