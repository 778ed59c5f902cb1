<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { tick } from 'svelte';
  import type { ImportSummary, Players } from '../../backend/types';
  import { ask, host, openProgress } from '../../host';
  import Confirm from '../../parts/Confirm.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { act, game, send } from '../../state/game.svelte';
  import { sentences, t, tell } from '../../text';
  import { fileReason } from '../../text/files';
  import { nameInSentence } from '../../text/players';
  import AddPlayer from '../players/AddPlayer.svelte';
  import ImportQuestion from './ImportQuestion.svelte';
  import { hasNews, leftOut } from './preview';

  const IMPORTED = { done: t('data-imported') };
  const ALREADY_HERE = { done: t('data-nothingNew') };

  let outcome = $state.raw<Outcome>();
  /** What the file that was read would do, while the question is open. */
  let preview = $state.raw<ImportSummary>();
  /** The device's players as of that question. */
  let players = $state.raw<Players>();
  /** What the same file would give a new player, while their name is asked for. */
  let newcomer = $state.raw<ImportSummary | null>(null);
  let asksToErase = $state(false);
  let isReading = false;

  const playerId = $derived(game.view.player?.id);
  /** On a shared device, whose progress this is. */
  const whose = $derived(game.view.player && { name: nameInSentence(game.view.player) });

  // What was said of one player's progress is not true of the next one's.
  $effect.pre(() => {
    void playerId;
    outcome = undefined;
  });

  /** An import is done only once it is saved. */
  const shown: Outcome | undefined = $derived.by(() => {
    const { importing } = game.view;
    if (importing?.type === 'saving') return { working: t('data-importing'), percent: importing.percent };
    const isImported = !outcome || outcome === IMPORTED || outcome === ALREADY_HERE;
    return importing && isImported ? { problem: t('data-importNotSaved') } : outcome;
  });

  function offer(summary: ImportSummary) {
    const left = leftOut(summary);
    // On a shared device, a file with nothing for this player may be for a new one.
    if (hasNews(summary) || whose) preview = summary;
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
      players = await ask({ type: 'players' });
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

  /** Without a new player, the first question is back. */
  async function closeNewcomer(isAdded: boolean) {
    newcomer = null;
    if (!isAdded) return;
    preview = undefined;
    await tick();
    outcome = IMPORTED;
  }

  async function answerErase(isYes: boolean) {
    asksToErase = false;
    if (!isYes) return;
    const { events } = await act({ type: 'erase' });
    outcome = events.some((event) => event.type === 'eraseRefused')
      ? { problem: t('data-eraseRefused') }
      : { done: whose ? t('data-erasedOf', whose) : t('data-erased') };
  }
</script>

<section class="card">
  <h2>{whose ? t('data-titleOf', whose) : t('data-title')}</h2>
  <p class="quiet">{t(host.tab ? 'tab-dataIntro' : 'data-intro')}</p>
  <div class="row">
    <ExportButton kind="progress" ondone={(latest) => (outcome = latest)} />
    <button class="button grow" data-testid="import" onclick={read}><Upload />{t('data-import')}</button>
  </div>
  <OutcomeLine outcome={shown} />
  <button class="button danger" data-testid="erase" onclick={() => (asksToErase = true)}>
    {whose ? t('data-eraseOf', whose) : t('data-erase')}
  </button>
</section>

{#if newcomer && players}
  <AddPlayer {players} file={newcomer} onclose={closeNewcomer} />
{:else if preview}
  <ImportQuestion
    title={whose ? t('data-importFor', whose) : t('data-importTitle')}
    summary={preview}
    onanswer={answerImport}
    onnewcomer={whose || !players?.isBlank
      ? async () => (newcomer = await ask({ type: 'newcomer' }))
      : undefined}
  />
{:else if asksToErase}
  <Confirm
    title={whose ? t('data-eraseTitleOf', whose) : t('data-eraseTitle')}
    body={whose ? t('data-eraseBodyOf', whose) : t('data-eraseBody')}
    yes={t('data-eraseYes')}
    isForGood
    onanswer={answerErase}
  />
{/if}

<style>
  h2,
  .danger {
    overflow-wrap: anywhere;
  }
</style>
