<!-- The races and custom puzzles that have a round waiting, which only their codes would otherwise lead back to. -->
<script lang="ts">
  import Pager from '../../parts/Pager.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { open } from '../../state/navigation.svelte';
  import { dotted, t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { raceName } from '../../text/rivals';

  let page = $state(0);
  const unfinished = answerTo(() => ({ type: 'unfinished', page }));
</script>

{#if unfinished.current?.pages}
  <section class="card" data-testid="unfinished">
    <h2>{t('custom-unfinished')}</h2>
    <!-- Not a list: WebKitGTK reads on past an item that ends in a worded button, and crashes. -->
    {#each unfinished.current.items as { id, puzzle, moves, rival, target } (id)}
      {const race = $derived(rival !== null && dotted(raceName(rival), puzzleName(puzzle)))}
      <div class="row">
        <div class="grow">
          <p>
            {#if race}<span>{race}</span>{:else}<code>{puzzle.code}</code>{/if}
          </p>
          <p class="quiet">{t('free-soFar', { moves })}</p>
        </div>
        <button
          class="button"
          aria-label={t('custom-resumeCode', { code: race || puzzle.code })}
          data-testid="resume-custom"
          onclick={() => open(target)}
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
    overflow-wrap: anywhere;
  }
</style>
