<script lang="ts">
  import type { PuzzleView } from '../backend/types';
  import Sketch from '../board/Sketch.svelte';

  const { position, puzzle, height }: { position: string; puzzle?: PuzzleView; height: string } = $props();
</script>

<div style:height><Sketch {position} pegs={puzzle?.pegs} /></div>

<style>
  div {
    flex: none;
    width: 100%;
  }
</style>
