<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, paragraphs, children }: { title: string; paragraphs: string[]; children?: Snippet } =
    $props();
</script>

<section class="card">
  <h2>{title}</h2>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {@render children?.()}
</section>

<style>
  /* Inline, or WebKit carries its margin over to the top of the next column. */
  section {
    display: inline-flex;
    width: 100%;
    vertical-align: top;
    margin-bottom: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
