<!-- A run ends in mid-move. Until the player's hands have stopped, their taps and keys must find no button. -->
<script lang="ts">
  import { type Snippet, onMount } from 'svelte';

  const QUIET_MS = 700;

  const { words, children }: { words: string; children: Snippet } = $props();
  let isQuiet = $state(false);

  onMount(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), QUIET_MS);
    };
    const hold = (event: KeyboardEvent) => {
      // Quitting is never held up.
      if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
      wait();
    };
    const options = { signal: stop.signal, capture: true };
    addEventListener('keydown', hold, options);
    for (const type of ['pointerdown', 'pointerup']) addEventListener(type, wait, options);
    stop.signal.addEventListener('abort', () => (isQuiet = true));
    wait();
    return () => stop.abort();
  });
</script>

<p class="figure" role="alert" data-testid="halt">{words}</p>
{#if isQuiet}{@render children()}{/if}

<style>
  p {
    position: fixed;
    top: 42%;
    left: 50%;
    padding: 0.3em 0.7em;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--veil);
    font-size: min(2.2rem, 9vw);
    white-space: nowrap;
    translate: -50% -50%;
  }
</style>
