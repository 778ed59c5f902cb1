<script lang="ts">
  import type { WaitingRace } from '../../backend/types';
  import { open } from '../../state/navigation.svelte';
  import { resumeLabel } from '../../text/resume';
  import { raceName } from '../../text/rivals';

  const { race }: { race: WaitingRace | null } = $props();
</script>

{#if race}
  <button class="button grow whole" data-testid="resume-race" onclick={() => open(race.target)}>
    {resumeLabel(raceName(race.name))}
  </button>
{/if}

<style>
  button {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
