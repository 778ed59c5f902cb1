<!-- A sentence across the top of every screen. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { t } from '../text';
  import IconButton from './IconButton.svelte';

  interface Props {
    text: string;
    testid: string;
    isCalm?: boolean;
    /** The way out of the trouble. A banner that has one is not dismissed. */
    remedy?: { label: string; testid: string; onclick: () => void };
    ondismiss?: () => void;
  }

  const { text, testid, isCalm = false, remedy, ondismiss }: Props = $props();
</script>

<div class={['banner', { calm: isCalm }]}>
  {#if isCalm}<Info />{:else}<TriangleAlert />{/if}
  <!-- The next sentence is a new one to the guard against double taps. -->
  {#key text}<p data-scene data-testid={testid}>{text}</p>{/key}
  {#if remedy}
    <button class="button main" data-testid={remedy.testid} onclick={remedy.onclick}>{remedy.label}</button>
  {:else if ondismiss}
    <IconButton Icon={X} label={t('notice-dismiss')} onclick={ondismiss} />
  {/if}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: min(0.7rem, 3vw);
    padding-block: 0.15rem;
    padding-inline: min(1rem, 4vw) 0.3rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    color: var(--coral);
    font-size: 0.86rem;
    line-height: 1.3;
  }

  .calm {
    color: var(--quiet);
  }

  p {
    flex: 1;
    padding-block: 0.3rem;
    overflow-wrap: anywhere;
  }

  .main {
    max-width: 36%;
    margin: 0.15rem;
  }
</style>
