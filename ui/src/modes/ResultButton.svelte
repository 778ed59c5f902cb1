<script lang="ts">
  import { send } from '../state/game.svelte';

  const { label, action }: { label: string; action: 'next' | 'restart' } = $props();
</script>

<button
  class={['button grow', { main: action === 'next' }]}
  data-testid={action === 'next' ? 'next' : 'again'}
  onclick={() => send({ type: action })}
>
  {label}
</button>
