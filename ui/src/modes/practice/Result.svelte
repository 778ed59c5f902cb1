<script lang="ts">
  import type { PracticeView } from '../../backend/types';
  import { t } from '../../text';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';

  const { round, staging }: ResultProps<PracticeView> = $props();
</script>

<ResultDialog title={t(round.perfect ? 'result-perfect' : 'result-solved')} {round} {staging}>
  {#snippet body()}<ResultFigures {round} hidesClock />{/snippet}
  {#snippet actions()}
    <ResultButton action="next" label={t('common-back')} />
    <ResultButton action="again" label={t('practice-again')} />
  {/snippet}
</ResultDialog>
