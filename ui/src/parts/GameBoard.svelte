<!-- The board as the player's settings have it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Board from '../board/Board.svelte';
  import { game } from '../state/game.svelte';
  import { look } from '../state/look.svelte';

  const props: Omit<ComponentProps<typeof Board>, 'numbered' | 'isStill'> = $props();
</script>

<Board {...props} numbered={game.settings.diskNumbers} isStill={look.isStill} />
