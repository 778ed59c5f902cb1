<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import X from '@lucide/svelte/icons/x';
  import { host } from '../host';
  import { t } from '../text';

  const SHOWN_MS = 1800;

  const {
    label,
    iconOnly = false,
    content,
  }: { label: string; iconOnly?: boolean; content: () => string | Promise<string> } = $props();
  let outcome = $state<'copied' | 'copyFailed'>();

  async function copy() {
    try {
      await host.copy(await content());
      outcome = 'copied';
    } catch {
      outcome = 'copyFailed';
    }
    setTimeout(() => (outcome = undefined), SHOWN_MS);
  }
</script>

<button
  class={['button', { icon: iconOnly, grow: !iconOnly }]}
  title={iconOnly ? label : undefined}
  data-testid="copy"
  onclick={copy}
>
  {#if outcome === 'copied'}<Check />{:else if outcome}<X />{:else}<Copy />{/if}
  <span class={{ unseen: iconOnly }} aria-live="polite">{outcome ? t(`common-${outcome}`) : label}</span>
</button>

<style>
  button {
    position: relative;
  }
</style>
