<script lang="ts">
  import type { ImportSummary } from '../../backend/types';
  import Confirm from '../../parts/Confirm.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { sentences, t } from '../../text';
  import { things } from '../settings/preview';

  interface Props {
    name: string;
    belongings: ImportSummary;
    onanswer: (isYes: boolean) => void;
  }

  const { name, belongings, onanswer }: Props = $props();
  const lost = $derived(things(belongings.added));

  let outcome = $state.raw<Outcome>();
</script>

<Confirm
  title={t('players-removeTitle', { name })}
  body={lost
    ? sentences(t('players-removeBody', { things: lost }), t('players-removeExport'))
    : t('players-removeNothing', { name })}
  yes={t('players-removeYes')}
  isForGood
  {onanswer}
>
  {#if lost}
    <div class="row"><ExportButton kind="progress" ondone={(latest) => (outcome = latest)} /></div>
    <OutcomeLine {outcome} testid="exported" />
  {/if}
</Confirm>
