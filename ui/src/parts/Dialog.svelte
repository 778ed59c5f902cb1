<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Modal, modal } from './modal';

  interface Props extends Modal {
    title: string;
    wide?: boolean;
    /** The game's shortcuts sleep behind any dialog without this. */
    keepsShortcuts?: boolean;
    children: Snippet;
  }

  const { title, wide = false, keepsShortcuts = false, children, ...ways }: Props = $props();
  const id = $props.id();
</script>

<dialog
  class={{ wide }}
  aria-labelledby="{id}-title"
  data-keeps-shortcuts={keepsShortcuts || undefined}
  {@attach modal(id, () => ways)}
>
  <h2 id="{id}-title" tabindex="-1">{title}</h2>
  <div class="stack" data-says>{@render children()}</div>
</dialog>

<style>
  dialog {
    bottom: var(--keyboard);
    width: min(24rem, 100% - 24px);
    max-width: none;
    max-height: calc(
      100% - var(--keyboard) - 16px - 2 * max(env(safe-area-inset-top), env(safe-area-inset-bottom))
    );
    padding: min(1.5rem, 5vw, 4vh) min(1.5rem, 5vw);
    border: 1px solid var(--line);
    border-radius: 1.3rem;
    background: var(--panel);
    box-shadow: 0 1rem 2rem -0.5rem var(--shadow);
    color: inherit;
    overscroll-behavior: contain;
    scroll-padding-bottom: 5rem;
    text-align: center;
  }

  .wide {
    width: min(48rem, 100% - 14px);
  }

  /* A backdrop inherits no custom property in older web views. */
  dialog::backdrop {
    background: #0c1a2080;
  }

  :global([data-theme='light']) dialog::backdrop {
    background: #d9c8a666;
  }

  h2 {
    margin-bottom: min(0.9rem, 2vh);
    font-size: min(1.7rem, 7.4vw);
    overflow-wrap: anywhere;
  }

  .stack {
    gap: min(0.9rem, 2.2vh);
  }
</style>
