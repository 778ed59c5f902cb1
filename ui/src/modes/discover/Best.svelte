<!-- The pupil's fewest moves for one tower, with a tick once nobody could do better. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { DiscoveryRow } from '../../backend/types';
  import { t } from '../../text';
  import { number } from '../../text/format';

  const { row }: { row: DiscoveryRow } = $props();
</script>

<span class={['best', { right: row.isRight }]}>
  {#if row.best === null}
    <span class="quiet" aria-hidden="true">?</span><span class="unseen">{t('day-new')}</span>
  {:else}
    <span data-testid="best">{number(row.best)}</span>
    {#if row.isRight}<Check />{/if}
    <span class="unseen">{t(row.isRight ? 'discover-right' : 'discover-canImprove')}</span>
  {/if}
</span>

<style>
  .best {
    position: relative;
    display: inline-flex;
    align-items: center;
    font-weight: 600;
  }

  .right {
    color: var(--gold);
  }

  .best :global(svg) {
    width: 0.8em;
    height: 0.8em;
  }
</style>
