<script lang="ts">
  import type { Stacks } from '../backend/types';
  import Sketch from '../board/Sketch.svelte';

  const { stacks, height }: { stacks: Stacks; height: string } = $props();
</script>

<div style:height><Sketch {stacks} /></div>
