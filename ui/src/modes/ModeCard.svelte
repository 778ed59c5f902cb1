<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, status, children, actions }: Record<'title' | 'status' | 'children' | 'actions', Snippet> =
    $props();
</script>

<section class="card">
  <header>
    <h2>{@render title()}</h2>
    <div class="quiet">{@render status()}</div>
  </header>
  <div class="beside">{@render children()}</div>
  <div class="row">{@render actions()}</div>
</section>

<style>
  section {
    flex-flow: row wrap;
    align-content: space-between;
    gap: min(0.8rem, 1.1vh) 0.4rem;
    padding: min(1.1rem, 1.5vh) min(1.1rem, 3.4vw);
    container-type: inline-size;
  }

  header {
    flex: 1 1 5rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  .quiet {
    margin-top: 0.1rem;
    font-size: 0.84rem;
    line-height: 1.3;
  }

  .beside {
    flex: none;
    max-width: 100%;
  }

  .row {
    flex-basis: 100%;
    gap: 0.4rem;
  }

  .row :global(.button:not(.icon)) {
    padding-inline: 0.7rem;
  }

  /* A narrow card does without its picture. */
  @container (width < 17.5rem) {
    .beside:has(:global([role='img'])) {
      display: none;
    }
  }

  @container (width < 13rem) {
    h2 {
      font-size: 1.1rem;
    }

    .quiet {
      font-size: 0.78rem;
    }
  }
</style>
