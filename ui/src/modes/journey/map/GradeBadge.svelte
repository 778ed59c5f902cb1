<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import type { Grade } from '../../../backend/types';
  import { t } from '../../../text';

  const { grade }: { grade: Grade | null } = $props();
</script>

{#if grade}
  <span class={['mark', grade]}>
    {#if grade === 'starred'}<Star /><span class="unseen">{t('journey-starred')}</span>{:else}<Check />{/if}
    <span class="unseen">{t('journey-done')}</span>
  </span>
{/if}

<style>
  .mark {
    position: relative;
    display: flex;
    color: var(--green);
  }

  .mark :global(svg) {
    width: 1rem;
    height: 1rem;
  }

  .starred :global(svg) {
    fill: var(--gold-fill);
    color: var(--gold);
  }
</style>
