<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import type { ImportSummary } from '../../backend/types';
  import { host, openProgress } from '../../host';
  import Confirm from '../../parts/Confirm.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { act, game, send } from '../../state/game.svelte';
  import { sentences, t, tell } from '../../text';
  import { fileReason } from '../../text/files';
  import ImportQuestion from './ImportQuestion.svelte';
  import { changes, leftOut } from './preview';

  const IMPORTED = { done: t('data-imported') };
  const ALREADY_HERE = { done: t('data-nothingNew') };

  let outcome = $state.raw<Outcome>();
  /** What the file that was read would do, while the question is open. */
  let preview = $state.raw<ImportSummary>();
  let asksToErase = $state(false);
  let isReading = false;

  /** An import is done only once it is saved. */
  const shown: Outcome | undefined = $derived.by(() => {
    const { importing } = game.view;
    if (importing?.type === 'saving') return { working: t('data-importing'), percent: importing.percent };
    const isImported = !outcome || outcome === IMPORTED || outcome === ALREADY_HERE;
    return importing && isImported ? { problem: t('data-importNotSaved') } : outcome;
  });

  function offer(summary: ImportSummary) {
    const left = leftOut(summary);
    if (changes(summary).length + summary.choices.length > 0) preview = summary;
    else outcome = left ? { done: sentences(t('data-nothingToImport'), left) } : ALREADY_HERE;
  }

  async function read() {
    if (isReading) return;
    isReading = true;
    outcome = undefined;
    const file = await openProgress((percent) => (outcome = { working: t('data-reading'), percent }));
    isReading = false;
    outcome = undefined;
    if (file.type === 'cancelled') return;
    if (file.type === 'failed') {
      outcome = { problem: t('data-openFailed', { reason: fileReason(file) }) };
    } else if ('Err' in file.value) {
      outcome = { problem: sentences(tell('importFault', file.value.Err), t('data-unchanged')) };
    } else {
      offer(file.value.Ok);
    }
  }

  async function answerImport(chosen: string[] | undefined) {
    preview = undefined;
    if (!chosen) return send({ type: 'cancelImport' });
    outcome = { working: t('data-importing'), percent: 0 };
    await act({ type: 'import', chosen });
    outcome = IMPORTED;
  }

  async function answerErase(isYes: boolean) {
    asksToErase = false;
    if (!isYes) return;
    const { events } = await act({ type: 'erase' });
    outcome = events.some((event) => event.type === 'eraseRefused')
      ? { problem: t('data-eraseRefused') }
      : { done: t('data-erased') };
  }
</script>

<section class="card">
  <h2>{t('data-title')}</h2>
  <p class="quiet">{t(host.tab ? 'tab-dataIntro' : 'data-intro')}</p>
  <div class="row">
    <ExportButton kind="progress" ondone={(latest) => (outcome = latest)} />
    <button class="button grow" data-testid="import" onclick={read}><Upload />{t('data-import')}</button>
  </div>
  <OutcomeLine outcome={shown} />
  <button class="button danger" data-testid="erase" onclick={() => (asksToErase = true)}>
    {t('data-erase')}
  </button>
</section>

{#if preview}
  <ImportQuestion summary={preview} onanswer={answerImport} />
{:else if asksToErase}
  <Confirm
    title={t('data-eraseTitle')}
    body={t('data-eraseBody')}
    yes={t('data-eraseYes')}
    isForGood
    onanswer={answerErase}
  />
{/if}
