<!-- The dialog in which a player gets a name. Enter in a field presses its main button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayerFault } from '../../backend/types';
  import Dialog from '../../parts/Dialog.svelte';
  import { t, tell } from '../../text';

  interface Props {
    title: string;
    yes: string;
    /** What stands in the way before anything is typed. */
    obstacle?: PlayerFault | null;
    submit: () => Promise<PlayerFault | undefined>;
    onclose: (isDone: boolean) => void;
    children: Snippet;
  }

  const { title, yes, obstacle, submit, onclose, children }: Props = $props();

  let refusal = $state.raw<PlayerFault>();
  let isBusy = false;
  const fault = $derived(refusal ?? obstacle);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    refusal = await submit().finally(() => (isBusy = false));
    if (!refusal) onclose(true);
  }
</script>

<Dialog {title} back={() => onclose(false)} focus={['input']}>
  <form class="stack" onsubmit={send} oninput={() => (refusal = undefined)}>
    {@render children()}
    <p class="problem" role="alert" data-testid="player-fault">{fault ? tell('playerFault', fault) : ''}</p>
    <div class="row">
      <button type="button" class="button grow" onclick={() => onclose(false)}>{t('common-cancel')}</button>
      <button class="button main grow" data-testid="confirm">{yes}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: inherit;
  }
</style>
