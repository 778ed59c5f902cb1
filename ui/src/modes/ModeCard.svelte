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
  <div class="middle">{@render children()}</div>
  <div class="row">{@render actions()}</div>
</section>

<style>
  header {
    display: grid;
    align-content: start;
    gap: 0.3rem;
  }

  h2 {
    font-size: 1.4rem;
  }

  .middle {
    display: grid;
    flex: 1;
    align-content: center;
  }

  @container app (width < 62rem) {
    section {
      gap: 0.5rem;
      padding: 0.85rem;
    }

    .quiet {
      font-size: 0.84rem;
      line-height: 1.35;
    }

    .row :global(.button:not(.icon)) {
      gap: 0.3rem;
      padding-inline: 0.35rem;
    }
  }

  @container app (width < 39rem) or ((width < 50rem) and (height >= 32rem)) {
    section {
      flex-flow: row wrap;
    }

    header {
      flex: 1 1 6rem;
      gap: 0.1rem;
    }

    h2 {
      font-size: 1.25rem;
    }

    .middle {
      flex: 0 1 8.6rem;
    }

    .row {
      flex-basis: 100%;
    }

    .row :global(.button:not(.icon)) {
      padding-inline: 0.8rem;
    }
  }

  /* On the smallest phones the pictures go, so that all three modes show. */
  @container app (width < 22.4rem) {
    section {
      padding: 0.6rem 0.7rem;
    }
    .middle:not(:has(:global(button))) {
      display: none;
    }
  }

  @container app (39rem <= width < 50rem) and (height < 32rem) {
    section {
      padding: 0.6rem;
    }

    /* Three buttons take two lines, and the picture's room. */
    section:has(.row > :global(:nth-child(3))) .middle {
      display: none;
    }

    .row {
      margin-top: auto;
    }

    .row > :global(:first-child:nth-last-child(n + 3)) {
      flex-basis: 100%;
    }
  }
</style>
