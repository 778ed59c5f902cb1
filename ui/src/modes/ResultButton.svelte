<script lang="ts">
  import { send } from '../state/game.svelte';

  interface Props {
    label: string;
    action: 'next' | 'again';
    isMain?: boolean;
  }

  const { label, action, isMain = action === 'next' }: Props = $props();
</script>

<button class={['button grow', { main: isMain }]} data-testid={action} onclick={() => send({ type: action })}>
  {label}
</button>
