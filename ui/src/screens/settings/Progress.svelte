<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { act } from '../../app/game.svelte';
  import { openFile } from '../../backend/client';
  import Confirm from '../../parts/Confirm.svelte';
  import ExportButton from '../../parts/ExportButton.svelte';
  import OutcomeLine, { type Outcome } from '../../parts/OutcomeLine.svelte';
  import { text } from '../../text';

  let outcome = $state.raw<Outcome>();
  /** What the file that was read would add, while the question is open. */
  let additions = $state<string>();
  let asksToErase = $state(false);

  async function read() {
    outcome = undefined;
    try {
      const answer = await openFile('progressFile');
      if (!answer) return;
      if ('Err' in answer) return void (outcome = { problem: text.data.importFault(answer.Err) });
      additions = text.data.additions(answer.Ok);
      if (!additions) outcome = { done: text.data.nothingNew };
    } catch (cause) {
      outcome = { problem: text.data.openFailed(String(cause)) };
    }
  }

  async function answered(isYes: boolean, type: 'confirmImport' | 'erase', done: string) {
    additions = undefined;
    asksToErase = false;
    if (!isYes) return;
    const { events } = await act({ type });
    outcome = events.some((event) => event.type === 'eraseRefused')
      ? { problem: text.data.eraseRefused }
      : { done };
  }
</script>

<section class="card">
  <h2>{text.data.title}</h2>
  <p class="quiet">{text.data.intro}</p>
  <div class="row">
    <ExportButton kind="progress" ondone={(latest) => (outcome = latest)} />
    <button class="button grow" data-testid="import" onclick={read}><Upload />{text.data.import}</button>
  </div>
  <OutcomeLine {outcome} />
  <button class="button danger" data-testid="erase" onclick={() => (asksToErase = true)}>
    {text.data.erase}
  </button>
</section>

{#if additions}
  <Confirm
    title={text.data.importTitle}
    body={additions}
    yes={text.data.import}
    onanswer={(isYes) => answered(isYes, 'confirmImport', text.data.imported)}
  />
{:else if asksToErase}
  <Confirm
    title={text.data.eraseTitle}
    body={text.data.eraseBody}
    yes={text.data.eraseYes}
    isForGood
    onanswer={(isYes) => answered(isYes, 'erase', text.data.erased)}
  />
{/if}
