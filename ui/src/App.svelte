<script lang="ts">
  import { onMount } from 'svelte';
  import Paints from './board/Paints.svelte';
  import { host } from './host';
  import Notice from './parts/Notice.svelte';
  import Working from './parts/Working.svelte';
  import { afterFirstFrame } from './platform/firstFrame';
  import Home from './screens/Home.svelte';
  import Keys from './screens/Keys.svelte';
  import { later } from './screens/later.svelte';
  import Elsewhere from './screens/tab/Elsewhere.svelte';
  import InTab from './screens/tab/InTab.svelte';
  import { announcements } from './state/announcer.svelte';
  import { game } from './state/game.svelte';
  import { showLanguage } from './state/language';
  import { look } from './state/look.svelte';

  onMount(() =>
    afterFirstFrame(async () => {
      try {
        await later.loadBoard();
        await later.loadOthers();
      } finally {
        host.tab?.keepOffline();
      }
    }),
  );

  let isReplaced = $state(false);
  void host.tab?.replaced.then(() => (isReplaced = true));

  // The setting can also change under the page, as when a sync tool brings another device's.
  const language = $derived(game.settings.language);
  $effect(() => void showLanguage(language));

  const theme = $derived(look.theme);
  const motion = $derived(look.isStill ? 'reduced' : 'full');
  $effect.pre(() => {
    Object.assign(document.documentElement.dataset, { theme, motion });
  });
</script>

<main>
  {#if host.tab && isReplaced}
    <Elsewhere tab={host.tab} />
  {:else}
    <Paints />
    <Notice isCovered={!game.view.screen && !!game.view.round?.won} />
    {#if host.tab}<InTab tab={host.tab} />{/if}
    {#if game.view.screen}
      <later.Routed screen={game.view.screen} />
    {:else if game.view.round}
      <later.Play round={game.view.round} />
    {:else if game.view.home}
      <Home home={game.view.home} />
    {/if}

    <Keys />
    <Working />

    <div class="unseen" role="log" aria-live="polite">
      {#each announcements.recent as { id, sentence } (id)}<p>{sentence}</p>{/each}
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    isolation: isolate;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  [role='log'] {
    top: 0;
  }
</style>
