<script lang="ts">
  import type { DiscoverView } from '../../backend/types';
  import { back } from '../../state/navigation.svelte';
  import { sentences, t } from '../../text';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';
  import Strip from './Strip.svelte';
  import { playLabel } from './wording';

  const { round, mode, staging }: ResultProps<DiscoverView> = $props();
  const { table, nextTower } = $derived(mode);
</script>

<ResultDialog
  title={t('journey-passed')}
  round={{ ...round, firstPerfect: false }}
  {staging}
  isRecorded={false}
  leadsBack={nextTower === null}
>
  {#snippet body()}
    <p class={{ good: round.perfect }} data-testid="verdict">
      {sentences(
        t('discover-took', round),
        t(round.perfect ? 'discover-resultRight' : 'discover-resultFewer'),
      )}
    </p>
    <Strip {mode} />
  {/snippet}
  {#snippet actions()}
    {#if nextTower === null}
      <button class="button main grow" data-testid="next" onclick={back}>
        {t(table.asksFor ? 'discover-toQuestion' : 'discover-toTable')}
      </button>
    {:else}
      <ResultButton
        action="next"
        label={round.perfect ? playLabel(table, nextTower) : t('result-againShort')}
      />
    {/if}
  {/snippet}
</ResultDialog>
