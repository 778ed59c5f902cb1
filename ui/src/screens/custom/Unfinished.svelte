<!-- The custom puzzles that have a round waiting, which only their codes would otherwise lead back to. -->
<script lang="ts">
  import { answerTo } from '../../state/answer.svelte';
  import { send } from '../../state/game.svelte';
  import { t } from '../../text';

  const unfinished = answerTo(() => ({ type: 'unfinished' }));
  const games = $derived(unfinished.current?.filter(({ puzzle }) => !puzzle.usual) ?? []);
</script>

{#if games.length > 0}
  <section class="card" data-testid="unfinished">
    <h2>{t('custom-unfinished')}</h2>
    <ul class="rows">
      {#each games as { id, puzzle: { code }, moves } (id)}
        <li>
          <div class="grow">
            <p><code>{code}</code></p>
            <p class="quiet">{t('free-soFar', { moves })}</p>
          </div>
          <button
            class="button"
            aria-label={t('custom-resumeCode', { code })}
            data-testid="resume-custom"
            onclick={() => send({ type: 'openCode', code })}
          >
            {t('home-resume')}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    flex-wrap: wrap;
  }

  .grow {
    flex-basis: 8rem;
  }
</style>
