<!-- The line under the board. Its space is kept, so that nothing shifts. -->
<script lang="ts">
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { announce } from '../../app/announcer.svelte';
  import { game, set } from '../../app/game.svelte';
  import type { Action, RoundView } from '../../backend/types';
  import { text } from '../../text';
  import { FASTEST_SPEED } from './solving.svelte';

  interface Props {
    round: RoundView;
    /** About what just happened. */
    remark: string | undefined;
    offersSolve: boolean;
    /** The link of the hint's chain that is unfolded. */
    link: number | undefined;
    play: (action: Action) => void;
  }

  let { round, remark, offersSolve, link = $bindable(), play }: Props = $props();
  const { mode, hint } = $derived(round);
  const speed = $derived(game.settings.solveSpeed);
  const chain = $derived(remark ? [] : (hint?.chain ?? []));

  const sentence = $derived.by(() => {
    if (round.stepLimit) return text.play.stepLimit(round.stepLimit);
    if (remark) return remark;
    if (hint)
      return link === undefined
        ? text.play.hintSentence(hint, round.puzzle.pegs)
        : text.play.link(hint.chain, link);
    if (round.won) return '';
    if (mode.type === 'lesson') return text.learn.prompt(mode.lesson, round.moves);
    if (mode.type === 'practice') return round.moves > 1 ? '' : text.review.practice(mode.found);
    return round.moves === 0 ? text.play.task(round) : '';
  });

  function unfold() {
    const next = (link ?? -1) + 1;
    link = next < chain.length ? next : undefined;
    if (link !== undefined) announce(text.play.link(chain, link));
  }
</script>

<div class="line">
  <p
    data-testid="message"
    class={{ strong: remark || hint || mode.type === 'lesson' || mode.type === 'practice' }}
  >
    {sentence}
  </p>
  {#if round.stepLimit}
    <button class="button main" onclick={() => play({ type: 'restart' })}>{text.pause.restart(round)}</button>
  {:else if chain.length > 1}
    <button class="button why" data-testid="why" onclick={unfold}>
      {link === undefined ? text.play.why : link < chain.length - 1 ? text.play.whyNext : text.play.whyDone}
    </button>
  {:else if offersSolve && !sentence}
    <div class="solve">
      <input
        type="range"
        min="0"
        max={FASTEST_SPEED}
        value={speed}
        aria-label={text.play.speed}
        aria-valuetext={text.play.speedName(speed)}
        data-testid="speed"
        oninput={(event) => set({ name: 'solveSpeed', value: event.currentTarget.valueAsNumber })}
      />
      <span class="quiet" aria-hidden="true">{text.play.speedName(speed)}</span>
      <button class="button" data-testid="step" onclick={() => play({ type: 'solve', steps: 1 })}>
        <StepForward />{text.play.step}
      </button>
    </div>
  {/if}
</div>

<style>
  .line {
    display: flex;
    grid-area: message;
    align-items: center;
    justify-content: center;
    min-height: 3.7rem;
  }

  p {
    color: var(--quiet);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  .strong {
    color: var(--text);
  }

  .line > .button {
    flex: none;
    margin-left: 0.7rem;
  }

  .why {
    width: 4.6rem;
    padding: 0;
    color: var(--gold);
  }

  .solve {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7rem;
    width: min(24rem, 100%);
  }

  .solve span {
    width: 4.6rem;
  }

  @container app (width < 40rem) or (height < 30rem) {
    p {
      font-size: 0.9rem;
    }
  }

  @container app (width < 16rem) {
    .why {
      width: 3.2rem;
    }
  }

  @container app (height < 30rem) and (width >= 16rem) {
    .line {
      min-height: var(--target);
    }
  }
</style>
