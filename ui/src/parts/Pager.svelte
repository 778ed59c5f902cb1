<script lang="ts">
  import { t } from '../text';

  let { page = $bindable(), pages }: { page: number; pages: number } = $props();
</script>

{#if pages > 1}
  <div class="row">
    <button class="button" aria-disabled={page === 0} onclick={() => (page = Math.max(page - 1, 0))}>
      {t('common-newer')}
    </button>
    <span class="quiet grow" aria-live="polite">{t('common-page', { page: page + 1, pages })}</span>
    <button
      class="button"
      aria-disabled={page === pages - 1}
      onclick={() => (page = Math.min(page + 1, pages - 1))}
    >
      {t('common-older')}
    </button>
  </div>
{/if}

<style>
  span {
    text-align: center;
  }
</style>
