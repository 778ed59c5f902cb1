<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, status, children, actions }: Record<'title' | 'status' | 'children' | 'actions', Snippet> =
    $props();
</script>

<section class="card">
  <div class="parts">
    <h2>{@render title()}</h2>
    <div class="quiet">{@render status()}</div>
    <div class="beside">{@render children()}</div>
    <div class="row">{@render actions()}</div>
  </div>
</section>

<style>
  section {
    padding: min(1.1rem, 1.5vh) clamp(0.7rem, 1.6vw, 1.1rem);
    container-type: inline-size;
  }

  .parts {
    display: grid;
    flex: 1;
    grid-template: 'title beside' auto 'status beside' 1fr 'actions actions' auto / minmax(0, 1fr) auto;
    gap: 0.1rem 0.2rem;
  }

  h2 {
    grid-area: title;
    align-self: center;
    font-size: 1.25rem;
  }

  .quiet {
    grid-area: status;
    font-size: 0.84rem;
    line-height: 1.3;
  }

  .beside {
    grid-area: beside;
  }

  .row {
    grid-area: actions;
    gap: 0.4rem;
    margin-top: min(0.7rem, 0.9vh);
  }

  .row :global(.button:not(.icon)) {
    padding-inline: min(0.7rem, 3cqi);
  }

  /* A narrow card does without its picture. */
  @container (width < 17.5rem) {
    .beside > :global(.picture) {
      display: none;
    }
  }

  @container (width < 16rem) {
    .parts {
      grid-template-areas: 'title beside' 'status status' 'actions actions';
    }

    h2 {
      font-size: 1.1rem;
    }
  }

  @container (width < 13.2rem) {
    .parts {
      grid-template: 'title' auto 'status' auto 'beside' 1fr 'actions' auto / minmax(0, 1fr);
    }

    .quiet {
      font-size: 0.78rem;
    }
  }
</style>
