<!-- The custom puzzles that have a round waiting, which only their codes would otherwise lead back to. -->
<script lang="ts">
  import Pager from '../../parts/Pager.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { send } from '../../state/game.svelte';
  import { t } from '../../text';

  let page = $state(0);
  const unfinished = answerTo(() => ({ type: 'unfinished', page }));
</script>

{#if unfinished.current?.pages}
  <section class="card" data-testid="unfinished">
    <h2>{t('custom-unfinished')}</h2>
    <!-- Not a list: WebKitGTK reads on past an item that ends in a worded button, and crashes. -->
    {#each unfinished.current.items as { id, puzzle: { code }, moves } (id)}
      <div class="row">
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
      </div>
    {/each}
    <Pager bind:page pages={unfinished.current.pages} />
  </section>
{/if}

<style>
  .grow {
    flex-basis: 8rem;
  }
</style>
