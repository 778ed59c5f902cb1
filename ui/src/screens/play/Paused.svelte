<script lang="ts">
  import { send } from '../../app/game.svelte';
  import { go } from '../../app/navigation.svelte';
  import type { RoundView } from '../../backend/types';
  import CopyButton from '../../parts/CopyButton.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import { text } from '../../text';

  const { round }: { round: RoundView } = $props();
  const goHome = () => send({ type: 'goHome' });
</script>

<Dialog title={text.pause.title} back={goHome} escape={() => send({ type: 'escape' })}>
  <div class="buttons">
    <button class="button main whole" data-testid="resume" onclick={() => send({ type: 'resume' })}>
      {text.pause.resume}
    </button>
    {#if round.dropped}
      <button class="button whole" data-testid="bring-back" onclick={() => send({ type: 'bringBack' })}>
        {text.pause.bringBack(round.dropped)}
      </button>
    {/if}
    <button class="button" data-testid="restart" onclick={() => send({ type: 'restart' })}>
      {text.pause.restart(round)}
    </button>
    <button class="button" data-testid="home" onclick={goHome}>{text.common.home}</button>
    <button class="button" data-testid="help" onclick={() => go({ name: 'help' })}>{text.help.title}</button>
    <button class="button" onclick={() => go({ name: 'settings' })}>{text.settings.title}</button>
    <div class="row whole"><CopyButton label={text.custom.copyCode} content={() => round.puzzle.code} /></div>
  </div>
</Dialog>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7.4rem, 100%), 1fr));
    gap: 0.5rem;
  }

  .whole {
    grid-column: 1 / -1;
  }
</style>
