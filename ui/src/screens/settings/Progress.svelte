<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import type { ImportSummary } from '../../backend/types';
  import { openFile } from '../../host';
  import Confirm from '../../parts/Confirm.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { act } from '../../state/game.svelte';
  import { sentences, t, tell } from '../../text';
  import { fileReason } from '../../text/files';
  import { list } from '../../text/format';

  let outcome = $state.raw<Outcome>();
  /** What the file that was read would add, while the question is open. */
  let additions = $state<string>();
  let asksToErase = $state(false);

  const KINDS = ['rounds', 'campaigns', 'dailies', 'unfinished', 'lessons'] as const;

  function offer(summary: ImportSummary) {
    const counts = KINDS.filter((kind) => summary[kind] > 0).map((kind) =>
      t(`adds-${kind}`, { count: summary[kind] }),
    );
    if (counts.length > 0) additions = t('data-importBody', { additions: list(counts) });
    else outcome = { done: t('data-nothingNew') };
  }

  async function read() {
    outcome = undefined;
    const file = await openFile('progressFile');
    if (file.type === 'cancelled') return;
    if (file.type === 'failed') {
      outcome = { problem: t('data-openFailed', { reason: fileReason(file) }) };
    } else if ('Err' in file.value) {
      outcome = { problem: sentences(tell('importFault', file.value.Err), t('data-unchanged')) };
    } else {
      offer(file.value.Ok);
    }
  }

  async function answered(isYes: boolean, type: 'confirmImport' | 'erase', done: string) {
    additions = undefined;
    asksToErase = false;
    if (!isYes) return;
    const { events } = await act({ type });
    outcome = events.some((event) => event.type === 'eraseRefused')
      ? { problem: t('data-eraseRefused') }
      : { done };
  }
</script>

<section class="card">
  <h2>{t('data-title')}</h2>
  <p class="quiet">{t('data-intro')}</p>
  <div class="row">
    <ExportButton kind="progress" ondone={(latest) => (outcome = latest)} />
    <button class="button grow" data-testid="import" onclick={read}><Upload />{t('data-import')}</button>
  </div>
  <OutcomeLine {outcome} />
  <button class="button danger" data-testid="erase" onclick={() => (asksToErase = true)}>
    {t('data-erase')}
  </button>
</section>

{#if additions}
  <Confirm
    title={t('data-importTitle')}
    body={additions}
    yes={t('data-import')}
    onanswer={(isYes) => answered(isYes, 'confirmImport', t('data-imported'))}
  />
{:else if asksToErase}
  <Confirm
    title={t('data-eraseTitle')}
    body={t('data-eraseBody')}
    yes={t('data-eraseYes')}
    isForGood
    onanswer={(isYes) => answered(isYes, 'erase', t('data-erased'))}
  />
{/if}
