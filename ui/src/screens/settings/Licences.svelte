<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../text';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('settings-licences')} back={onclose} wide>
  {#await import('./terms') then { licences }}
    {#each licences as [name, terms] (name)}
      <details>
        <summary>{name}</summary>
        <pre>{terms.replace(/(\w[.,]?) *\n(?=[\w"])/g, '$1 ')}</pre>
      </details>
    {/each}
  {/await}
  <button class="button main" onclick={onclose}>{t('common-close')}</button>
</Dialog>

<style>
  details {
    text-align: start;
  }

  summary {
    padding-block: 0.7rem;
  }

  pre {
    color: var(--quiet);
    font: inherit;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
