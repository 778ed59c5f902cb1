<!-- What every mode's result has: the finished tower in its scene, and the ways on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoundView, Winner } from '../backend/types';
  import Scene from '../board/Scene.svelte';
  import type { Sky } from '../board/sky';
  import Banner from '../parts/Banner.svelte';
  import CountButton from '../parts/CountButton.svelte';
  import { keepsPlace } from '../parts/keepPlace';
  import { modal } from '../parts/modal';
  import { game, send } from '../state/game.svelte';
  import { back } from '../state/navigation.svelte';
  import { openReview } from '../state/review.svelte';
  import { t } from '../text';
  import { troubleSentence } from '../text/files';
  import Trophy, { type Shown } from './Trophy.svelte';
  import { celebration } from './celebration.svelte';
  import type { Staging } from './mode';
  import ChallengeDialog from './race/ChallengeDialog.svelte';

  interface Props {
    title: string;
    round: RoundView;
    staging: Staging;
    /** It has so much to say that the words go beside the tower wherever they can. */
    wide?: boolean;
    stars?: number;
    focus?: string[];
    /** What is said of a first perfect tower, where the title has named it already. */
    firstNote?: string;
    /** So it has a review. */
    isRecorded?: boolean;
    /** Its main action leads back to where the round was opened. */
    leadsBack?: boolean;
    /** In place of the round's own puzzle. */
    trophy?: Shown;
    /** Of a race. Unless that is the friend, answering the challenge is the main action. */
    winner?: Winner;
    /** Under the title. */
    lead?: Snippet<[counted: (value: number) => number]>;
    /** Its argument gives what to show of a number that is counting up. */
    body: Snippet<[counted: (value: number) => number]>;
    /** The main action, and then any others. */
    actions: Snippet;
    /** Under them, where its length cannot push them out of view. */
    more?: Snippet;
  }

  const {
    title,
    round,
    staging,
    wide,
    stars,
    focus,
    firstNote,
    isRecorded = true,
    leadsBack,
    trophy,
    winner,
    lead,
    body,
    actions,
    more,
  }: Props = $props();
  const id = $props.id();
  // svelte-ignore state_referenced_locally
  const counting = celebration(staging.isFresh);
  const roundId = $derived(round.id);
  const counted = (value: number) => Math.round(value * counting.share);
  /** A daily's main action leads to the calendar already. */
  const offersBack = $derived(!leadsBack && game.view.behindBoard && game.view.behindBoard !== 'calendar');

  const challengeLabel = $derived(t(winner ? 'race-challengeBack' : 'race-challenge'));
  const isChallengeMain = $derived(!!winner && winner !== 'rival');
  let isChallenging = $state(false);

  const LOW_PX = 512;
  let height = $state(innerHeight);
  let sky = $state.raw<Sky>();
  let picture: Trophy;
</script>

<svelte:window bind:innerHeight={height} />

{#snippet challenge()}
  {#if round.challenge}
    <button
      class={['button grow', { main: isChallengeMain }]}
      data-testid="challenge"
      onclick={() => (isChallenging = true)}
    >
      {challengeLabel}
    </button>
  {/if}
{/snippet}

<dialog
  class={{ wide: wide || height < LOW_PX, settled: counting.share === 1 }}
  aria-labelledby="{id}-title"
  data-testid="result"
  data-stars={stars}
  data-keeps-shortcuts
  onanimationstart={({ target, currentTarget }) =>
    target === currentTarget && !trophy && picture.leaveTheBoard()}
  {@attach modal(id, () => ({ back, escape: () => undefined, focus }))}
  {@attach keepsPlace('result', { part: roundId, withFocus: false })}
>
  {#if sky}<Scene {sky} hour={staging.hour} />{/if}
  <div class="trouble" role="status" data-says>
    {#if game.view.notSaving}<Banner text={troubleSentence(game.view.notSaving)} testid="notice" />{/if}
  </div>
  <div class="layout">
    <div class="words">
      <div class="head">
        <h2 id="{id}-title" class={{ first: round.firstPerfect }} tabindex="-1">{title}</h2>
        <div class="lead" data-says>
          {@render lead?.(counted)}
          {#if round.firstPerfect}
            <p class="good" data-testid="first-perfect">
              {firstNote ?? t('result-firstPerfect', round.puzzle)}
            </p>
          {/if}
        </div>
      </div>
      <div class="stack" data-says>
        {@render body(counted)}
        <div class="row actions">
          {#if isChallengeMain}{@render challenge()}{/if}
          {@render actions()}
          {#if winner === 'rival'}{@render challenge()}{/if}
          {#if round.mode.type !== 'practice'}
            {#if isRecorded}<button
                class="button grow"
                data-testid="review"
                onclick={() => openReview(round.id)}
              >
                {t('result-review')}
              </button>{/if}
            {#if offersBack}<button class="button grow" data-testid="back" onclick={back}>
                {t('common-back')}
              </button>{/if}
            <button class="button grow" data-testid="home" onclick={() => send({ type: 'goHome' })}>
              {t('common-home')}
            </button>
          {/if}
          {#if !winner}{@render challenge()}{/if}
          {#if round.counts !== null}<CountButton id={round.id} counts={round.counts} />{/if}
        </div>
        {@render more?.()}
      </div>
    </div>
    <Trophy bind:this={picture} shown={trophy ?? round} onsky={(latest) => (sky = latest)} />
  </div>
</dialog>

{#if isChallenging && round.challenge}
  <ChallengeDialog
    title={challengeLabel}
    id={round.challenge}
    {round}
    {winner}
    onclose={() => (isChallenging = false)}
  />
{/if}

<style>
  /* It comes in after the winning disk has landed. */
  dialog {
    bottom: auto;
    width: 100%;
    max-width: none;
    height: calc(100% - var(--keyboard));
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden auto;
    border: 0;
    background: var(--ground-edge);
    color: inherit;
    overscroll-behavior: contain;
    text-align: center;
    animation: fade-in 220ms 320ms backwards;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  .trouble {
    position: sticky;
    top: 0;
    z-index: 2;
    text-align: start;
  }

  dialog::backdrop {
    background: none;
  }

  .layout {
    display: grid;
    grid-template: 'head' auto 'trophy' minmax(min(8rem, 24vh), 1fr) 'body' auto / minmax(0, 1fr);
    flex: 1 0 auto;
    gap: min(1.2rem, 1.6vh);
    padding: min(3rem, 3.4vh) min(1rem, 3.6vw) min(2rem, 2.2vh);
  }

  .words {
    display: contents;
  }

  .head {
    grid-area: head;
  }

  .lead {
    display: grid;
    gap: 0.2rem;
    margin-top: 0.3rem;
  }

  h2 {
    font-size: clamp(1.4rem, min(8vw, 5vh), 2.6rem);
    overflow-wrap: anywhere;
  }

  h2.first {
    font-size: clamp(1.5rem, min(8.2vw, 6.4vh), 3.4rem);
  }

  .stack {
    grid-area: body;
    justify-self: center;
    gap: min(0.9rem, 2vh);
    width: min(26rem, 100%);
  }

  dialog :global(p) {
    line-height: 1.3;
    text-wrap: balance;
  }

  dialog :global(.good) {
    color: var(--gold);
    font-weight: 500;
  }

  .actions :global(.button) {
    flex-basis: 0;
    min-width: max-content;
    padding-inline: 0.5rem;
    white-space: nowrap;
  }

  .actions :global(:is(.main, .whole)) {
    flex-basis: 100%;
    min-width: 0;
    white-space: normal;
  }

  .actions :global(.main) {
    min-height: min(3.3rem, max(44px, 7vh));
    font-size: 1.04rem;
  }

  @container app (aspect-ratio > 1.2) and (width >= 34rem) {
    .wide .layout {
      grid-template: 'trophy words' 1fr / minmax(0, 1fr) minmax(0, min(30rem, 58%));
      gap: 2rem;
      padding: min(4rem, 8vh) max(1rem, (100% - 66rem) / 2);
    }

    /* Words that are taller than the window scroll past it. */
    .wide :global(.trophy) {
      position: sticky;
      top: 0.5rem;
      max-height: calc(100cqh - 1rem);
    }

    .wide .words {
      z-index: 1;
      display: grid;
      grid-area: words;
      grid-template: 'head' 'body' / minmax(0, 1fr);
      align-self: center;
      gap: min(1rem, 2vh);
      padding: min(1.6rem, 3vh) 1rem;
      border: 1px solid var(--line);
      border-radius: 1.3rem;
      background: var(--veil);
    }
  }

  @container app (height < 32rem) and (width >= 34rem) {
    dialog {
      --stat-size: 1.4rem;
    }

    .wide .layout {
      gap: 1rem;
      padding: 0.5rem 0.8rem;
    }
  }
</style>
