<!-- The players in Settings. Someone who plays alone sees only the button that adds one. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { ImportSummary, PlayerView } from '../../backend/types';
  import { ask } from '../../host';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { game } from '../../state/game.svelte';
  import { change } from '../../state/players';
  import { t, tell } from '../../text';
  import { nameInSentence } from '../../text/players';
  import AddButton from './AddButton.svelte';
  import EditPlayer from './EditPlayer.svelte';
  import PlayerList from './PlayerList.svelte';
  import RemovePlayer from './RemovePlayer.svelte';
  import { everyone } from './everyone.svelte';

  const players = everyone();
  const player = $derived(game.view.player);

  let isEditing = $state(false);
  let removal = $state.raw<{ player: PlayerView; belongings: ImportSummary }>();
  let outcome = $state.raw<Outcome>();
  let section = $state<HTMLElement>();

  async function askToRemove(player: PlayerView) {
    outcome = undefined;
    const belongings = await ask({ type: 'belongings' });
    // A switch that was pressed just before may have been answered meanwhile.
    if (player.id === game.view.player?.id) removal = { player, belongings };
  }

  async function answerRemoval(gone: PlayerView, isYes: boolean) {
    removal = undefined;
    if (!isYes) return;
    const fault = await change({ type: 'remove', id: gone.id });
    outcome = fault
      ? { problem: tell('playerFault', fault) }
      : { done: t('players-removed', { name: nameInSentence(gone) }) };
    // The button that had the focus is gone, or would now remove someone else.
    section?.focus();
  }
</script>

<section class={player ? 'card' : 'stack'} tabindex="-1" bind:this={section}>
  {#if player}
    <h2>{t('players-title')}</h2>
    <PlayerList list={players.current?.list ?? [player]} />
    <div class="row">
      <button class="button grow" data-testid="edit-player" onclick={() => (isEditing = true)}>
        <Pencil />{t('players-edit')}
      </button>
      <button class="button danger grow" data-testid="remove-player" onclick={() => askToRemove(player)}>
        {t('players-remove', { name: nameInSentence(player) })}
      </button>
    </div>
  {/if}
  <AddButton />
  <OutcomeLine {outcome} testid="removal" />
</section>

{#if removal}
  {const { player, belongings } = $derived(removal)}
  <RemovePlayer
    name={nameInSentence(player)}
    {belongings}
    onanswer={(isYes) => answerRemoval(player, isYes)}
  />
{:else if isEditing && player}
  <EditPlayer {player} onclose={() => (isEditing = false)} />
{/if}

<style>
  .danger {
    overflow-wrap: anywhere;
  }
</style>
