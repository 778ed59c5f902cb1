<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Share from '@lucide/svelte/icons/share-2';
  import X from '@lucide/svelte/icons/x';
  import { host } from '../host';
  import { t } from '../text';

  const SHOWN_MS = 1800;

  interface Props {
    label: string;
    iconOnly?: boolean;
    isMain?: boolean;
    /** It opens the share sheet where there is one, and copies only if that fails. */
    shares?: boolean;
    content: () => string | Promise<string>;
    oncopied?: () => void;
  }

  const { label, iconOnly = false, isMain = false, shares = false, content, oncopied }: Props = $props();
  const share = $derived(shares ? host.share : undefined);
  let outcome = $state<'copied' | 'copyFailed'>();

  async function copy() {
    try {
      await host.copy(await content());
      outcome = 'copied';
      oncopied?.();
    } catch {
      outcome = 'copyFailed';
    }
    setTimeout(() => (outcome = undefined), SHOWN_MS);
  }

  async function press() {
    await (share ? share(await content()).catch(copy) : copy());
  }
</script>

<button
  class={['button', { icon: iconOnly, grow: !iconOnly, main: isMain }]}
  title={iconOnly ? label : undefined}
  data-testid={shares ? 'share' : 'copy'}
  onclick={press}
>
  {#if outcome === 'copied'}<Check />{:else if outcome}<X />{:else if share}<Share />{:else}<Copy />{/if}
  <span class={{ unseen: iconOnly }} aria-live="polite">{outcome ? t(`common-${outcome}`) : label}</span>
</button>

<style>
  button {
    position: relative;
  }
</style>
