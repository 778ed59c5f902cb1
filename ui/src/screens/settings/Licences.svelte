<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../text';
  import { type Licence, unwrapped } from './terms';

  const { licences, onclose }: { licences: Licence[]; onclose: () => void } = $props();
  const opened = $state<boolean[]>([]);
</script>

<Dialog title={t('settings-licences')} back={onclose} focus={[]} wide>
  <button class="button main" onclick={onclose}>{t('common-close')}</button>
  <div>
    {#each licences as { title, terms }, index (index)}
      <details bind:open={opened[index]}>
        <summary><bdi>{title}</bdi></summary>
        {#if opened[index]}<pre lang="en" dir="ltr">{unwrapped(terms)}</pre>{/if}
      </details>
    {/each}
  </div>
</Dialog>

<style>
  details {
    text-align: start;
  }

  pre {
    color: var(--quiet);
    font: inherit;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
