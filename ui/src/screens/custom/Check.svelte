<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { type CheckRoute, showReview } from '../../app/navigation.svelte';
  import { ask, openFile } from '../../backend/client';
  import type { Verdict } from '../../backend/types';
  import Picture from '../../board/Picture.svelte';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { text } from '../../text';
  import { draft } from './draft.svelte';

  /** A text field crawls with more, so a longer file is checked without being shown. */
  const LONGEST_SHOWN = 100_000;

  const { route }: { route: CheckRoute } = $props();
  // svelte-ignore state_referenced_locally
  const { memory } = route;

  let moves = $state(memory.text);
  let verdict = $state.raw<Verdict>();
  let problem = $state<string>();

  async function check() {
    memory.text = moves;
    const answer = await ask({ type: 'check', code: draft.current?.puzzle.code ?? '', text: moves });
    verdict = 'Ok' in answer ? answer.Ok : undefined;
    problem = 'Err' in answer ? text.check.fault(answer.Err) : undefined;
  }

  async function open() {
    try {
      const answer = await openFile('moveListFile');
      if (!answer) return;
      verdict = undefined;
      if ('Err' in answer) return void (problem = text.check.fault(answer.Err));
      moves = answer.Ok;
      await check();
    } catch (cause) {
      problem = text.data.openFailed(String(cause));
    }
  }

  async function resize(by: number) {
    await draft.edit({ type: 'disks', by });
    if (moves) await check();
  }

  onMount(() => void (moves && check()));
</script>

<Screen title={text.check.title} detail={draft.current && text.common.puzzle(draft.current.puzzle)}>
  <div class="columns">
    <div class="stack">
      <label>
        <span class="label">{text.check.field}</span>
        <textarea
          class="field"
          spellcheck="false"
          autocapitalize="off"
          placeholder={moves ? text.check.longFile : text.check.example}
          data-testid="move-list"
          value={moves.length > LONGEST_SHOWN ? '' : moves}
          oninput={(event) => {
            moves = event.currentTarget.value;
            verdict = problem = undefined;
          }}></textarea>
      </label>
      <div class="row">
        <button class={['button grow', { main: !verdict }]} data-testid="check-moves" onclick={check}>
          {text.check.run}
        </button>
        <button class="button grow" data-testid="open-moves" onclick={open}>
          <Upload />{text.check.open}
        </button>
      </div>
    </div>

    <section class="card">
      <div class={['stack', { unseen: !verdict && !problem }]} role="status" data-testid="verdict">
        {#if verdict}
          <h2 class={verdict.solved ? 'right' : 'wrong'}>{text.check.verdict(verdict)}</h2>
          <p>{text.check.detail(verdict)}</p>
          <p class="quiet">{text.check.assumptions(verdict)}</p>
        {:else if problem}
          <p class="problem">{problem}</p>
        {/if}
      </div>
      {#if verdict?.review.moves}
        {const { review } = $derived(verdict)}
        <button class="button main" data-testid="review" onclick={() => showReview(review)}>
          {text.result.review}
        </button>
      {/if}
      {#if draft.current}
        {const { puzzle, mostDisks } = $derived(draft.current)}
        <Picture
          puzzle={verdict?.review.puzzle ?? puzzle}
          position={verdict?.review.positions.at(-1) ?? puzzle.start}
          height="7rem"
        />
        <DiskStepper
          disks={puzzle.disks}
          canRemove={puzzle.disks > 1}
          canAdd={puzzle.disks < mostDisks}
          onstep={resize}
        />
      {/if}
    </section>
  </div>
</Screen>

<style>
  label {
    display: grid;
    gap: 0.3rem;
  }

  textarea {
    height: min(22rem, 28cqh + 6cqw);
    font-family: ui-monospace, monospace;
    resize: none;
  }

  [role='status'] {
    gap: 0.3rem;
  }

  .right {
    color: var(--green);
  }

  .wrong {
    color: var(--coral);
  }
</style>
