<script lang="ts">
  import type { PuzzleView } from '../backend/types';
  import Sketch from '../board/Sketch.svelte';
  import { launch } from '../state/launch.svelte';

  const { position, puzzle, height }: { position: string; puzzle?: PuzzleView; height: string } = $props();
</script>

<div style:height>
  {#if launch.showsPictures}<Sketch {position} pegs={puzzle?.pegs} />{/if}
</div>

<style>
  div {
    flex: none;
    width: 100%;
  }
</style>
