<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    Icon: Component;
    label: string;
    /** It does nothing, but keeps the focus, which `disabled` would lose. */
    isOff?: boolean;
    isFramed?: boolean;
    title?: string;
    testid?: string;
    onclick: () => void;
  }
  const { Icon, label, isOff, isFramed = false, title, testid, onclick }: Props = $props();
</script>

<button
  class={['button icon', { plain: !isFramed }]}
  aria-label={label}
  aria-disabled={isOff}
  {title}
  data-testid={testid}
  onclick={() => isOff || onclick()}
>
  <Icon />
</button>
