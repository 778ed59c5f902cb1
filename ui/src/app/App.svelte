<script lang="ts">
  import { isTyping, shortcutFor } from '../board/keys';
  import Dialog from '../parts/Dialog.svelte';
  import KeyList from '../parts/KeyList.svelte';
  import { isApple } from '../platform/system';
  import Archive from '../screens/Archive.svelte';
  import Help from '../screens/Help.svelte';
  import Learn from '../screens/Learn.svelte';
  import Legend from '../screens/Legend.svelte';
  import Check from '../screens/custom/Check.svelte';
  import Custom from '../screens/custom/Custom.svelte';
  import Home from '../screens/home/Home.svelte';
  import Play from '../screens/play/Play.svelte';
  import Records from '../screens/records/Records.svelte';
  import Review from '../screens/review/Review.svelte';
  import Settings from '../screens/settings/Settings.svelte';
  import { text } from '../text';
  import Notice from './Notice.svelte';
  import { announcements } from './announcer.svelte';
  import { game } from './game.svelte';
  import { look } from './look.svelte';
  import { currentRoute } from './navigation.svelte';

  const SCREENS = {
    records: Records,
    settings: Settings,
    help: Help,
    archive: Archive,
    learn: Learn,
    legend: Legend,
    custom: Custom,
  };

  const route = $derived(currentRoute(game.view));
  let listsKeys = $state(false);

  const theme = $derived(look.theme);
  const motion = $derived(look.isStill ? 'reduced' : 'full');
  $effect.pre(() => {
    Object.assign(document.documentElement.dataset, { theme, motion });
  });

  function onkeydown(event: KeyboardEvent) {
    const shortcut = shortcutFor(event, { isApple, singleKeys: game.settings.shortcuts });
    if (shortcut?.type === 'listKeys' && !event.repeat && !isTyping(event.target)) listsKeys = !listsKeys;
  }
</script>

<svelte:window {onkeydown} />

<main>
  <Notice />
  {#if route?.name === 'review'}
    <Review {route} />
  {:else if route?.name === 'check'}
    <Check {route} />
  {:else if route}
    {const Screen = $derived(SCREENS[route.name])}
    <Screen />
  {:else if game.view.round}
    <Play round={game.view.round} />
  {:else if game.view.home}
    <Home home={game.view.home} />
  {/if}

  {#if listsKeys}
    <Dialog title={text.keys.title} back={() => (listsKeys = false)}>
      <KeyList />
      <button class="button main" onclick={() => (listsKeys = false)}>{text.common.close}</button>
    </Dialog>
  {/if}

  <div class="unseen" role="log" aria-live="polite">
    {#each announcements.recent as { id, sentence } (id)}<p>{sentence}</p>{/each}
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  [role='log'] {
    top: 0;
  }
</style>
