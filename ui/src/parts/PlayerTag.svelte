<!-- A player's colour and name, on one line. -->
<script lang="ts">
  import type { PlayerView } from '../backend/types';
  import { playerName } from '../text/players';
  import PlayerDot from './PlayerDot.svelte';

  const { player }: { player: PlayerView } = $props();
</script>

<span><PlayerDot colour={player.colour} /><bdi translate="no">{playerName(player)}</bdi></span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.35em;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
