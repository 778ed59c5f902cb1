<script lang="ts">
  import type { JourneyView } from '../../backend/types';
  import LessonGuide from './LessonGuide.svelte';
  import { idea } from './wording';

  const { mode }: { mode: JourneyView } = $props();
  const { lesson } = $derived(mode);
  const words = $derived(idea(mode));
</script>

{#if lesson}<LessonGuide {lesson} />{:else if words}<p>{words}</p>{/if}

<style>
  p {
    align-self: center;
    max-width: 30em;
    padding: 0.6em 0.9em;
    border-radius: 1.1rem;
    background: var(--veil);
    font-size: clamp(0.84rem, min(4vw, 4vh), 1.1rem);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  @container app (aspect-ratio > 1.2) {
    p {
      flex: none;
      width: min(13em, 30%);
      text-align: start;
    }
  }
</style>
