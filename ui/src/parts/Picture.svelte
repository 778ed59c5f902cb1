<script lang="ts">
  import type { PuzzleView } from '../backend/types';
  import GameBoard from './GameBoard.svelte';

  const { position, puzzle, height }: { position: string; puzzle?: PuzzleView; height: string } = $props();
</script>

<div style:height><GameBoard {position} {puzzle} isPicture /></div>

<style>
  div {
    position: relative;
    flex: none;
    width: 100%;
  }
</style>
