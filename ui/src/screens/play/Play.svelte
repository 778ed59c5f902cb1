<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { announce } from '../../app/announcer.svelte';
  import { game, onUpdate, send } from '../../app/game.svelte';
  import { isPractice } from '../../app/navigation.svelte';
  import type { Action, GameEvent, RoundView } from '../../backend/types';
  import Board, { type BoardInput } from '../../board/Board.svelte';
  import { type Shortcut, isTyping, repeats, shortcutFor } from '../../board/keys';
  import { disksOn, pegOf } from '../../board/position';
  import Confirm from '../../parts/Confirm.svelte';
  import { takeBack } from '../../platform/back';
  import { isApple } from '../../platform/system';
  import { text } from '../../text';
  import Guide from './Guide.svelte';
  import Hud from './Hud.svelte';
  import Message from './Message.svelte';
  import Paused from './Paused.svelte';
  import Result from './Result.svelte';
  import Sparks from './Sparks.svelte';
  import Tools from './Tools.svelte';
  import { Solving } from './solving.svelte';
  import { opening, spoken } from './spoken';

  const { round }: { round: RoundView } = $props();

  let root: HTMLElement;
  let area: HTMLElement;
  let board: Board;
  let cursor = $state(1);
  let showsCursor = $state(false);
  let remark = $state<string>();
  let link = $state<number>();
  let asksToSolve = $state(false);
  let offersSolve = $state(false);
  let justWon = $state(false);
  const solving = new Solving();

  const { id, position, puzzle, held, targets, hint, mode, paused, won } = $derived(round);
  const guide = $derived(mode.type === 'lesson' ? mode.lesson.guide : null);
  const block = $derived.by(() => {
    const unfolded = link === undefined ? undefined : hint?.chain[link];
    if (unfolded && unfolded.disk !== hint?.best.disk) return unfolded.disk - 1;
    return guide?.type === 'block' && !hint ? guide.disks : undefined;
  });

  $effect.pre(() => {
    void id;
    cursor = 1;
    remark = link = undefined;
    offersSolve = false;
    untrack(() => !round.won && !round.paused && announce(opening(round)));
  });

  // A dialog gives the focus back to what had it, which may be gone, or never have been on this screen.
  $effect(() => {
    if (!paused && !won && !root.contains(document.activeElement)) area.focus();
  });

  /** Every input that acts on the round comes through here, and so stops Solve. */
  function play(action: Action) {
    solving.stop();
    send(action);
  }

  function at(peg: number, action: Action, byKey = false) {
    cursor = peg;
    showsCursor &&= byKey;
    play(action);
  }

  const input: BoardInput = {
    press: (peg) => at(peg, { type: 'press', peg }),
    release: (peg, dragged) => at(peg, { type: 'release', peg, dragged }),
    tap: (peg) => at(peg, { type: 'tap', peg }),
    cancel: () => play({ type: 'putBack' }),
    focus: (peg) => (cursor = peg),
  };

  function hear(events: GameEvent[], latest: RoundView) {
    for (const event of events) {
      remark = text.play.shown(event, latest);
      if (event.type === 'refused') board.shake();
      if (event.type === 'moved' || event.type === 'hinted') link = undefined;
      if (event.type === 'moved') offersSolve = event.by === 'solve';
      if (event.type === 'solveNeedsConsent') asksToSolve = true;
      justWon = event.type === 'won';
    }
    const sentence = spoken(events, latest, solving.isOn);
    if (sentence) announce(sentence);
  }

  function run(shortcut: Shortcut) {
    const { pegs } = puzzle;
    if (shortcut.type === 'peg') {
      if (shortcut.peg <= pegs) at(shortcut.peg, { type: 'tap', peg: shortcut.peg }, true);
    } else if (shortcut.type === 'cursor') {
      cursor = Math.min(Math.max(cursor + shortcut.by, 1), pegs);
      showsCursor = true;
      announce(
        text.board.peg(
          cursor,
          pegs,
          disksOn(round.position, cursor).filter((disk) => disk !== round.held),
        ),
      );
    } else if (shortcut.type === 'atCursor') {
      showsCursor = true;
      play({ type: 'tap', peg: cursor });
    } else if (shortcut.type === 'solve') {
      solving.toggle();
    } else if (shortcut.type === 'readBoard') {
      announce(text.play.readOut(round));
    } else if (
      shortcut.type === 'undo' ||
      shortcut.type === 'redo' ||
      shortcut.type === 'hint' ||
      shortcut.type === 'restart'
    ) {
      play({ type: shortcut.type });
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const shortcut = shortcutFor(event, { isApple, singleKeys: game.settings.shortcuts });
    if (!shortcut || isTyping(event.target) || !(event.target instanceof Element)) return;
    if (document.querySelector('dialog[open]') && (shortcut.type !== 'restart' || asksToSolve)) return;
    // A button reached with Tab takes Enter and Space as usual, and a slider its arrows.
    const owner = { atCursor: 'button:not([data-peg])', cursor: 'input' }[shortcut.type as string];
    if (owner && event.target.matches(owner)) return;
    event.preventDefault();
    if (event.repeat && !repeats(shortcut)) return;
    if (event.target !== area && (shortcut.type === 'peg' || shortcut.type === 'cursor')) area.focus();
    run(shortcut);
  }

  /** A clicked button does not keep the focus, so Enter and Space go on acting at the cursor. */
  function keepFocus(event: MouseEvent) {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    area.focus();
  }

  onMount(() => {
    const leave = () => play({ type: isPractice(game.view) ? 'endPractice' : 'pause' });
    const release = takeBack({
      back: leave,
      escape: () => (isPractice(game.view) && !round.held ? leave() : play({ type: 'escape' })),
    });
    const stopHearing = onUpdate((events, view) => view.round && hear(events, view.round));
    return () => {
      solving.stop();
      release();
      stopHearing();
    };
  });
</script>

<svelte:window {onkeydown} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="play" role="application" bind:this={root} onmousedown={keepFocus}>
  <Hud {round} {play} />
  <div class={['stage', { hidden: paused, beside: guide?.type === 'stack' || guide?.type === 'chain' }]}>
    {#if guide}<Guide {guide} />{/if}
    <!-- After a dialog, Orca gives the keys back only to an application that lies inside another. -->
    <div
      class="area"
      role="application"
      aria-label={text.common.heading(mode, puzzle).title}
      tabindex="-1"
      bind:this={area}
    >
      <Board
        bind:this={board}
        {position}
        {puzzle}
        {held}
        {targets}
        hint={hint?.best}
        cheering={won && justWon}
        {input}
        {cursor}
        {showsCursor}
        {block}
      />
      {#if won && justWon}<Sparks across={(pegOf(position, 1) - 0.5) / puzzle.pegs} />{/if}
    </div>
  </div>
  <div class={['foot', { hidden: paused || won }]}>
    <Message {round} {remark} {offersSolve} {play} bind:link />
    <Tools {round} {play} {solving} />
  </div>
</div>

{#if won}
  {#key id}<Result {round} isFresh={justWon} />{/key}
{:else if paused}
  <Paused {round} />
{:else if asksToSolve}
  <Confirm
    title={text.daily.revealTitle}
    body={text.daily.revealBody}
    yes={text.daily.reveal}
    isForGood
    onanswer={(isYes) => {
      asksToSolve = false;
      if (!isYes) return;
      send({ type: 'revealSolution' });
      solving.toggle();
    }}
  />
{/if}

<style>
  .play {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 'hud' auto 'stage' minmax(min-content, 1fr) 'message' auto 'tools' auto / minmax(0, 1fr);
    min-height: 0;
    padding: min(1.5rem, 2.6vh) min(2rem, 2.8vw);
    overflow: hidden auto;
  }

  .stage {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    margin-top: min(1rem, 1.2vh);
  }

  /* Flex for the same reason as the board in it. */
  .area {
    position: relative;
    display: flex;
    flex: 1;
    align-self: stretch;
    min-height: 120px;
  }

  .foot {
    display: contents;
  }

  .hidden {
    visibility: hidden;
  }

  @container app (aspect-ratio > 1.2) {
    .beside {
      flex-direction: row;
      align-items: center;
      gap: 1.5vw;
    }
  }

  @container app (height < 30rem) and (width >= 34rem) {
    .play {
      grid-template:
        'hud hud' auto 'stage tools' minmax(min-content, 1fr) 'message tools' auto / minmax(0, 1fr)
        auto;
      gap: 0.2rem 0.8rem;
      padding: 0.5rem 0.8rem;
    }
  }
</style>
