<!-- The line under the board. Its space is kept, so that nothing shifts. -->
<script lang="ts">
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Action, RoundView } from '../../backend/types';
  import { restartLabel, uiOf } from '../../modes';
  import { game, set } from '../../state/game.svelte';
  import { t } from '../../text';
  import { hintSentence, linksOf, reasonSentence, ruleOf, task } from '../../text/board';
  import type { Commentary } from './commentary.svelte';
  import { FASTEST_SPEED } from './solving.svelte';

  interface Props {
    round: RoundView;
    commentary: Commentary;
    play: (action: Action) => void;
  }

  const { round, commentary, play }: Props = $props();
  const { mode, puzzle } = $derived(round);
  const { remark, link, offersSolve } = $derived(commentary);
  const ui = $derived(uiOf(mode));
  const correction = $derived(ui.correction?.(mode, round));
  const penalty = $derived(correction && !remark && ui.penalty?.(mode));
  const hint = $derived(correction ? null : round.hint);
  const cost = $derived(hint && link === undefined && commentary.tellsHintCost && ui.hintCost?.(mode));
  const speed = $derived(game.settings.solveSpeed);
  const chain = $derived(hint && !remark ? linksOf(hint) : []);
  /** Their tasks and reasons are longer. */
  const isVariation = $derived(!!puzzle.goal || puzzle.pegs > 3 || puzzle.rules !== 'classic');

  const sentence = $derived.by(() => {
    if (round.stepLimit) return t('play-stepLimit', { most: round.stepLimit });
    if (remark) return remark;
    if (correction) return correction;
    if (hint)
      return link === undefined ? hintSentence(hint, puzzle.pegs) : reasonSentence(hint, link, puzzle.pegs);
    if (round.won) return '';
    return ui.prompt?.(mode, round) ?? (round.moves === 0 ? task(puzzle) : '');
  });

  const unfoldLabel = $derived.by(() => {
    if (link === undefined) return t('play-why');
    return t(link < chain.length - 1 ? 'play-whyNext' : 'play-whyDone');
  });
</script>

<div class={['line', { teaches: ui.teaches && !(ui.stepsThrough && round.canSolve), roomy: isVariation }]}>
  <p
    data-testid="message"
    class={{ strong: remark || hint || ui.prompt || ruleOf(puzzle), large: ui.teaches && !hint }}
  >
    {penalty || cost ? `${sentence} ` : sentence}{#if penalty}<strong>{penalty}</strong>{/if}{#if cost}<span
        class="quiet"
      >
        {cost}
      </span>{/if}
  </p>
  {#if round.stepLimit}
    <button class="button main" onclick={() => play({ type: 'restart' })}>{restartLabel(mode)}</button>
  {:else if hint && chain.length > 1}
    <button class="button why" data-testid="why" onclick={() => commentary.unfold(hint, puzzle.pegs)}>
      {unfoldLabel}
    </button>
  {:else if offersSolve && !sentence}
    <div class="solve">
      <span class="quiet" aria-hidden="true">{t('play-speedName', { speed })}</span>
      <input
        type="range"
        min="0"
        max={FASTEST_SPEED}
        value={speed}
        aria-label={t('play-speed')}
        aria-valuetext={t('play-speedName', { speed })}
        data-testid="speed"
        oninput={(event) => set({ name: 'solveSpeed', value: event.currentTarget.valueAsNumber })}
      />
      <button class="button" data-testid="step" onclick={() => play({ type: 'solve', steps: 1 })}>
        <StepForward />{t('play-step')}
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

  strong {
    color: var(--coral);
    white-space: nowrap;
  }

  .line > .button {
    flex: none;
    margin-inline-start: 0.7rem;
  }

  .why {
    min-width: 4.6rem;
    padding: 0 0.4rem;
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
    min-width: 4.6rem;
  }

  @container app (width < 39rem) or (height < 32rem) {
    p {
      font-size: 0.9rem;
    }
  }

  .large {
    max-width: 44em;
    font-size: clamp(0.9rem, min(4.6vw, 4vh), 1.3rem);
  }

  @container app (height >= 32rem) {
    .teaches {
      min-height: 4.6rem;
    }
  }

  @container app (width < 39rem) and (height >= 32rem) {
    .roomy {
      min-height: 4.9rem;
    }

    .teaches {
      align-items: start;
      padding-top: 0.2rem;
      min-height: min(25vw, 6.4rem);
    }
  }

  @container app (width < 16rem) {
    .why {
      min-width: 3.2rem;
      padding: 0;
    }
  }

  @container app (height < 32rem) and (width >= 16rem) {
    .line {
      min-height: var(--target);
    }
  }
</style>
