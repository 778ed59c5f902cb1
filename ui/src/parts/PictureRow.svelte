<!-- Captioned positions. Side by side they show the tower crossing to the right, in every language. -->
<script lang="ts">
  import type { Stacks } from '../backend/types';
  import Picture from './Picture.svelte';

  const { pictures }: { pictures: [Stacks, string][] } = $props();
</script>

<div class="pictures" dir="ltr">
  {#each pictures as [stacks, caption], index (index)}
    <figure>
      <Picture {stacks} height="min(4.4rem, 14vw)" />
      <figcaption class="quiet" dir="auto">{caption}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .pictures {
    display: flex;
    gap: 0.9rem;
    text-align: center;
  }

  figure {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
