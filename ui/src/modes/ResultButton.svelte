<script lang="ts">
  import { send } from '../state/game.svelte';

  const { label, action }: { label: string; action: 'next' | 'again' } = $props();
</script>

<button
  class={['button grow', { main: action === 'next' }]}
  data-testid={action}
  onclick={() => send({ type: action })}
>
  {label}
</button>
