<script lang="ts">
  import { onMount } from 'svelte';
  import { towerOn } from '../../backend/stacks';
  import type { LinkFault, PuzzleView, Side } from '../../backend/types';
  import Choice from '../../parts/Choice.svelte';
  import CodeField from '../../parts/CodeField.svelte';
  import CopyPuzzle from '../../parts/CopyPuzzle.svelte';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import GameBoard from '../../parts/GameBoard.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { act } from '../../state/game.svelte';
  import { remembered } from '../../state/places.svelte';
  import { sentences, t, tell } from '../../text';
  import { movesAndTime } from '../../text/rounds';
  import Editor from './Editor.svelte';
  import Unfinished from './Unfinished.svelte';
  import { draft } from './draft.svelte';

  const PRESETS = { start: ['startTower', 'scatter'], goal: ['goalLastPeg', 'goalAnyPeg'] } as const;

  const place = remembered<{ side: Side }>('custom', 'editor', { side: 'start' });
  const side = $derived(place.side);
  let fault = $state.raw<LinkFault>();

  /** Known from the first wrong character, but a code is not scolded while it is being typed. */
  let isRefused = $state(false);

  const isTyped = $derived(draft.typed.trim() !== '');
  const isStale = $derived(isTyped && isRefused);
  const shownFault = $derived(isTyped ? fault : undefined);

  onMount(() => void draft.reopen());

  /** While a code is mistyped the editor shows some earlier puzzle, which is not the one to play. */
  async function play() {
    const code = isTyped ? draft.typed : (draft.current?.puzzle.code ?? '');
    const { events } = await act({ type: 'openCode', code });
    fault = events.find((event) => event.type === 'codeRefused')?.fault;
  }

  async function checkTyped() {
    // A link may name a page, which the editor cannot show but Play can open.
    if (draft.typed.includes('#')) return;
    // The editor takes some codes that Enter has just refused to play.
    fault = isTyped ? ((await draft.load(draft.typed)) ?? fault) : undefined;
  }

  function editingHint({ rules }: PuzzleView): string {
    const turning =
      (rules === 'twins' && t('custom-swapHint')) ||
      (rules === 'magnets' && side === 'start' && t('custom-turnHint'));
    return sentences(t('custom-dragHint'), turning);
  }

  function droppedSentence({ disks, sizes }: PuzzleView, dropped: number): string {
    return sizes < disks
      ? t('custom-pairsDropped', { most: sizes })
      : t('custom-disksDropped', { most: disks, disks: dropped });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void play();
  }
</script>

<Screen title={t('custom-title')} detail={t('custom-about')}>
  {#if draft.current}
    {const {
      puzzle,
      goal,
      minimum,
      best,
      resumeMoves,
      sizesDropped,
      canAdd,
      canRemove,
      pegChoices,
      allowsAnyPeg,
    } = $derived(draft.current)}
    {const stacks = $derived(side === 'start' ? puzzle.start : goal)}
    <div class="custom">
      <form onsubmit={submit}>
        <CodeField
          label={t('custom-codeField')}
          enterkeyhint="go"
          placeholder="4pegs:11111"
          aria-invalid={!!shownFault}
          aria-describedby="code-fault"
          bind:value={draft.typed}
          oninput={async (event) => {
            fault = undefined;
            isRefused = !!(await draft.load(event.currentTarget.value));
          }}
          onchange={checkTyped}
        />
        <p
          id="code-fault"
          class={shownFault ? 'problem' : 'unseen'}
          role="alert"
          data-testid="message"
          {@attach (line) => {
            if (shownFault) line.scrollIntoView({ block: 'nearest' });
          }}
        >
          {shownFault && tell('codeFault', shownFault)}
        </p>
      </form>
      <div class="editor">
        <div class="row">
          <div class="grow">
            <Choice
              label={t('custom-side')}
              labelled={false}
              options={{ start: t('custom-start'), goal: t('custom-editGoal') }}
              value={side}
              onchange={(value) => (place.side = value)}
            />
          </div>
          {#each PRESETS[side].filter((type) => allowsAnyPeg || type !== 'goalAnyPeg') as type (type)}
            <button class="button" onclick={() => draft.edit({ type })}>{t(`preset-${type}`)}</button>
          {/each}
        </div>
        <div class="area">
          {#if stacks}
            {#key side}
              <Editor {puzzle} {stacks} {side} />
            {/key}
          {:else}
            <GameBoard {puzzle} stacks={towerOn(puzzle.goalPegs.at(-1), puzzle)} />
          {/if}
        </div>
        <p class="quiet">{stacks ? editingHint(puzzle) : t('custom-anyPegHint')}</p>
      </div>

      <div class="stack">
        <section class="card">
          <div class={['row', { isStale }]}>
            <div class="grow summary" aria-live="polite">
              <p class="figure" data-testid="draft-minimum">
                {minimum === null ? t('custom-noSolution') : t('custom-minimum', { moves: minimum })}
              </p>
              <code class="quiet" data-testid="draft-code">{puzzle.code}</code>
              <p class="quiet">
                {minimum === null ? t('custom-noSolutionHint') : best && t('free-best', movesAndTime(best))}
              </p>
            </div>
            {#if minimum !== null}<CopyPuzzle iconOnly code={puzzle.code} />{/if}
          </div>
          <button
            class={['button', { main: !shownFault }]}
            disabled={!minimum && !isTyped}
            data-testid="custom-play"
            onclick={play}
          >
            {resumeMoves === null || isStale ? t('custom-play') : t('custom-resume', { moves: resumeMoves })}
          </button>
          <DiskStepper
            disks={puzzle.disks}
            {canRemove}
            {canAdd}
            onstep={(by) => draft.edit({ type: 'disks', by })}
          />
          <div class="rules">
            <Choice
              label={t('custom-rules')}
              options={{
                classic: t('rules-classic'),
                cyclic: t('rules-cyclic'),
                adjacent: t('rules-adjacent'),
                twins: t('rules-twins'),
                magnets: t('rules-magnets'),
              }}
              value={puzzle.rules}
              onchange={(rules) => draft.edit({ type: 'rules', rules })}
            />
          </div>
          <p class="quiet">{t(`rulesNote-${puzzle.rules}`)}</p>
          {#if pegChoices.length > 0}<Choice
              label={t('custom-pegs')}
              options={Object.fromEntries(pegChoices.map((pegs) => [pegs, String(pegs)]))}
              value={String(puzzle.pegs)}
              onchange={(pegs) => draft.edit({ type: 'pegs', pegs: Number(pegs) })}
            />{/if}
          <div class={draft.codeWithAllDisks ? 'row dropped' : 'unseen'}>
            <p class="problem grow" role="status" data-testid="disks-dropped">
              {sizesDropped ? droppedSentence(puzzle, sizesDropped) : ''}
            </p>
            {#if draft.codeWithAllDisks}
              {const code = $derived(draft.codeWithAllDisks)}
              <button class="button" data-testid="keep-disks" onclick={() => draft.load(code)}>
                {t('play-undo')}
              </button>
            {/if}
          </div>
        </section>

        <Unfinished />
      </div>
    </div>
  {/if}
</Screen>

<style>
  /* The figures and the code to copy would be those of some earlier puzzle. */
  .isStale {
    visibility: hidden;
  }

  .custom {
    display: grid;
    flex: 1 0 auto;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.8rem 2rem;
  }

  .editor {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    text-align: center;
  }

  .problem {
    margin-top: 0.3rem;
  }

  .area {
    position: relative;
    flex: 1;
    min-height: max(min(15rem, 42vh), 36vh);
  }

  /* Three and two, where four and one would fit. */
  .rules :global(label) {
    min-width: 30%;
  }

  .summary,
  .dropped p {
    flex-basis: 8rem;
  }

  .figure {
    font-size: 1.35rem;
  }

  @container app (width >= 44rem) and (aspect-ratio >= 0.8) {
    .custom {
      grid-template: 'editor code' auto 'editor rules' 1fr / minmax(0, 1fr) 23rem;
    }

    .editor {
      grid-area: editor;
      position: sticky;
      top: 0;
      max-height: calc(100cqh - 5rem);
    }
  }
</style>
