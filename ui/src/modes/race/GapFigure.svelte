<!-- Its place is kept while there is no gap, so that nothing shifts. -->
<script lang="ts">
  import type { Gap } from '../../backend/types';
  import { t } from '../../text';
  import { signedSeconds } from '../../text/format';

  const { gap }: { gap: Gap | null } = $props();
</script>

<span class={{ ahead: gap && gap.behindMs < 0 }} data-testid="gap">
  {gap && t('speed-gap', { gap: signedSeconds(gap.behindMs) })}
</span>

<style>
  span {
    min-width: 4.2em;
    min-height: 1.3em;
    color: var(--text);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: end;
    white-space: nowrap;
  }

  .ahead {
    color: var(--green);
  }
</style>
