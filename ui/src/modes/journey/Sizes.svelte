<script lang="ts">
  import type { JourneyView, PuzzleView } from '../../backend/types';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import { send } from '../../state/game.svelte';

  const { mode, puzzle }: { mode: JourneyView; puzzle: PuzzleView } = $props();
</script>

{#if mode.sizes}
  <DiskStepper disks={puzzle.disks} {...mode.sizes} onstep={(by) => send({ type: 'resizeTower', by })} />
{/if}
