<script lang="ts">
  import { send } from '../state/game.svelte';

  const { label, note, action }: { label: string; note?: string; action: 'next' | 'again' } = $props();
</script>

<button
  class={['button grow', { main: action === 'next' }]}
  data-testid={action}
  onclick={() => send({ type: action })}
>
  <span>
    {label}{#if note}<small>{note}</small>{/if}
  </span>
</button>
