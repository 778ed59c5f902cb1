<!-- The list of keys. A round waits behind it as it does behind the pause screen. -->
<script lang="ts">
  import Dialog from '../parts/Dialog.svelte';
  import KeyList from '../parts/KeyList.svelte';
  import { areShortcutsAsleep, isTyping, shortcutFor } from '../platform/keys';
  import { isApple } from '../platform/system';
  import { act, game, send } from '../state/game.svelte';
  import { keyList } from '../state/keyList.svelte';
  import { t } from '../text';

  const isInPlay = $derived.by(() => {
    const { round } = game.view;
    return !!round && !round.paused && !round.won && round.mode.type !== 'practice';
  });

  $effect(() => {
    if (keyList.isOpen && isInPlay) void pause();
  });

  async function pause() {
    // The player's own pause may be on its way, and is not the list's to end.
    await act({ type: 'refresh' });
    if (!keyList.isOpen || !isInPlay) return;
    keyList.hasPaused = true;
    send({ type: 'pause' });
  }

  async function close() {
    keyList.isOpen = false;
    if (!keyList.hasPaused) return;
    await act({ type: 'resume' });
    keyList.hasPaused = keyList.isOpen;
  }

  function onkeydown(event: KeyboardEvent) {
    const shortcut = shortcutFor(event, { isApple, singleKeys: game.settings.shortcuts });
    if (shortcut?.type !== 'listKeys' || event.repeat || isTyping(event.target)) return;
    if (keyList.isOpen) void close();
    else keyList.isOpen = !areShortcutsAsleep();
  }
</script>

<svelte:window {onkeydown} />

{#if keyList.isOpen}
  <Dialog title={t('keys-title')} back={close}>
    <KeyList />
    <button class="button main" onclick={close}>{t('common-close')}</button>
  </Dialog>
{/if}
