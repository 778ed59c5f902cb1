<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { GameEvent, RoundView } from '../../backend/types';
  import Board from '../../board/Board.svelte';
  import Scene from '../../board/Scene.svelte';
  import type { Sky } from '../../board/sky';
  import { uiOf } from '../../modes';
  import Confirm from '../../parts/Confirm.svelte';
  import { takeBack } from '../../platform/back';
  import { game, onUpdate } from '../../state/game.svelte';
  import { keyList } from '../../state/keyList.svelte';
  import { look } from '../../state/look.svelte';
  import { backAction } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { linksOf } from '../../text/board';
  import Hud from './Hud.svelte';
  import Message from './Message.svelte';
  import Paused from './Paused.svelte';
  import SolveConsent from './SolveConsent.svelte';
  import Tools from './Tools.svelte';
  import { Commentary } from './commentary.svelte';
  import { Controls } from './controls.svelte';
  import { keepFocus, regainFocus } from './focus';
  import { pressKey } from './keyboard';

  const IDLE_MS = 3000;
  /** A magnet stays this long over the stack that pushes it away. */
  const PUSHED_MS = 400;

  const { round }: { round: RoundView } = $props();

  let root: HTMLElement;
  let area: HTMLElement;
  let board: Board;
  let sky = $state.raw<Sky>();
  /** The round that was won in this view of the board. */
  let justWon = $state<string>();
  let isIdle = $state(false);
  const controls = new Controls();
  const commentary = new Commentary();
  const { play, solving } = controls;

  const { id, stacks, position, puzzle, held, targets, hint, mode, paused, won } = $derived(round);
  const ui = $derived(uiOf(mode));
  const isPractice = $derived(mode.type === 'practice');
  const hintQuestion = $derived(controls.isHintWaiting && ui.hintQuestion?.(mode));
  const hour = $derived(ui.hour?.(mode, puzzle));
  const coaching = $derived.by(() => {
    const drawn = ui.coaching?.(mode, isIdle);
    if (!hint) return drawn;
    const unfolded = commentary.link === undefined ? undefined : linksOf(hint)[commentary.link];
    const block = unfolded && unfolded.disk !== hint.best.disk ? unfolded.disk - 1 : undefined;
    return { ...drawn, hint: hint.best, block };
  });

  $effect(() => {
    void [id, position, held];
    isIdle = false;
    if (paused || !ui.watchesIdleness?.(mode)) return;
    const timer = setTimeout(() => (isIdle = true), IDLE_MS);
    return () => clearTimeout(timer);
  });

  $effect.pre(() => {
    if (untrack(() => justWon) !== id) justWon = undefined;
    controls.cursor = 1;
    untrack(() => commentary.open(round));
  });

  $effect(() => {
    if (paused || won) controls.isHintWaiting = false;
    else regainFocus(root, area);
  });

  $effect(() => {
    if (keyList.isOpen) solving.stop();
  });

  function follow(events: GameEvent[], latest: RoundView) {
    if (events.length === 0) return;
    const refusal = events.find((event) => event.type === 'refused');
    if (refusal) {
      const isPushed = refusal.reason.type === 'likeSides';
      if (isPushed) board.pushAway();
      else board.shake();
      controls.noteRefusal(latest, isPushed && !look.isStill ? PUSHED_MS : 0);
    }
    justWon = events.some(({ type }) => type === 'won') ? latest.id : undefined;
    commentary.follow(events, latest, solving.isOn);
  }

  onMount(() => onUpdate((events, view) => view.round && follow(events, view.round)));
  onMount(() =>
    takeBack({
      back: () => play(isPractice ? backAction() : { type: 'pause' }),
      escape: () => play(isPractice && !held ? backAction() : { type: 'escape' }),
    }),
  );
  onDestroy(() => solving.stop());
</script>

<svelte:window onkeydown={(event) => pressKey(event, round, controls, area)} />

{#if sky}<Scene {sky} {hour} />{/if}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="play" role="application" bind:this={root} onmousedown={(event) => keepFocus(event, area)}>
  <Hud {round} {play} />
  <div class={['stage', { hidden: paused, beside: ui.isGuideBeside?.(mode) }]}>
    <ui.Guide {mode} />
    <!-- After a dialog, Orca gives the keys back only to an application that lies inside another. -->
    <div
      class={['area', { planned: puzzle.goal }]}
      role="application"
      aria-label={t('board-name')}
      tabindex="-1"
      bind:this={area}
    >
      <Board
        bind:this={board}
        {stacks}
        {position}
        {puzzle}
        {held}
        {targets}
        hint={coaching?.hint}
        block={coaching?.block}
        circuit={coaching?.circuit}
        outlinesTower={coaching?.outlinesTower}
        showsHand={coaching?.showsHand}
        flagsGoal={coaching?.flagsGoal}
        onsky={(latest) => (sky = latest)}
        input={controls.pointer}
        cursor={controls.cursor}
        showsCursor={controls.showsCursor}
        numbered={game.settings.diskNumbers}
        isStill={look.isStill}
      />
    </div>
  </div>
  <div class={['foot', { hidden: paused || won }]}>
    <Message {round} {commentary} {play} />
    {#if !ui.hasNoTools}<Tools {round} {play} {solving} />{/if}
  </div>
</div>

<ui.Opening {mode} {round} />
{#if won}
  {#key id}<ui.Result {round} {mode} staging={{ isFresh: justWon === id, hour }} />{/key}
{:else if paused}
  {#if !keyList.hasPaused}<Paused {round} />{/if}
{:else}
  {#key id}<SolveConsent isTwist={mode.type === 'twist'} onconsent={() => solving.toggle()} />{/key}
  {#if hintQuestion}<Confirm {...hintQuestion} onanswer={controls.answerHint} />{/if}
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

  /* Very large text on a phone would leave a goal under the base no disks to speak of. */
  @container app (width < 34rem) and (height < 32rem) {
    .planned {
      min-height: 210px;
    }
  }

  @container app (aspect-ratio > 1.2) {
    .beside {
      flex-direction: row;
      align-items: center;
      gap: 1.5vw;
    }
  }

  @container app (height < 32rem) and (width >= 34rem) {
    .play {
      grid-template:
        'hud hud' auto 'stage tools' minmax(min-content, 1fr) 'message tools' auto / minmax(0, 1fr)
        auto;
      gap: 0.2rem 0.8rem;
      padding: 0.5rem 0.8rem;
    }
  }
</style>
