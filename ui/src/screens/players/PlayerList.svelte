<!-- A press on a player switches to them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { PlayerView } from '../../backend/types';
  import PlayerDot from '../../parts/PlayerDot.svelte';
  import { game } from '../../state/game.svelte';
  import { change } from '../../state/players';
  import { playerName } from '../../text/players';

  /** `oncurrent` is for a press on whoever is playing already. */
  const { list, oncurrent }: { list: PlayerView[]; oncurrent?: () => void } = $props();
</script>

<ul>
  {#each list as player (player.id)}
    {const isCurrent = $derived(player.id === game.view.player?.id)}
    <li>
      <button
        class="button"
        aria-current={isCurrent}
        data-testid="player"
        onclick={() => (isCurrent ? oncurrent?.() : change({ type: 'switch', id: player.id }))}
      >
        <PlayerDot colour={player.colour} />
        <bdi translate="no">{playerName(player)}</bdi>
        {#if isCurrent}<Check />{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    min-width: 0;
  }

  button {
    justify-content: start;
    min-height: var(--row-height, var(--target));
    padding-inline: 0.8rem;
    font-size: inherit;
  }

  [aria-current='true'] {
    border-color: var(--gold-line);
    box-shadow: 0 0 0 1px var(--gold-line) inset;
  }

  bdi {
    min-width: 0;
    overflow: clip;
    overflow-clip-margin: 5px;
    overflow-wrap: anywhere;
    text-align: start;
  }

  button :global(svg) {
    flex: none;
    margin-inline-start: auto;
    color: var(--gold);
  }
</style>
