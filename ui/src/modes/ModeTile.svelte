<!-- A further mode on the home screen, quieter than the three cards. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    Icon: Component;
    title: string;
    status?: string;
    testid: string;
    onclick: () => void;
    /** Beside its button. */
    children?: Snippet;
  }

  const { Icon, title, status, testid, onclick, children }: Props = $props();
</script>

<div class={['tile', { wide: !status }]}>
  <button class={['button plain', { grow: status }]} data-testid={testid} {onclick}>
    <span class="figure"><Icon />{title}</span>
    {#if status}<span class="quiet">{status}</span>{/if}
  </button>
  {@render children?.()}
</div>

<style>
  .tile {
    display: flex;
    flex: 1 1 5.4rem;
    flex-wrap: wrap;
    justify-content: center;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--raised);
  }

  .wide {
    flex: 4 1 10rem;
  }

  .button {
    flex-wrap: wrap;
    align-content: center;
    gap: 0.1rem 0.7rem;
    padding-inline: 0.6rem;
    border-radius: inherit;
  }

  .figure {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 1.1rem;
  }

  .figure :global(svg) {
    color: var(--gold);
  }

  .quiet {
    font-size: 0.84rem;
    font-weight: 400;
  }

  @container app (width < 39rem) {
    .grow {
      flex-flow: column;
    }
  }
</style>
