<script lang="ts">
  import { send } from '../state/game.svelte';

  interface Props {
    label: string;
    note?: string;
    action: 'next' | 'again';
    isMain?: boolean;
  }

  const { label, note, action, isMain = action === 'next' }: Props = $props();
</script>

<button class={['button grow', { main: isMain }]} data-testid={action} onclick={() => send({ type: action })}>
  <span>
    {label}{#if note}<small>{note}</small>{/if}
  </span>
</button>
