<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Pause from '@lucide/svelte/icons/pause';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { game } from '../../app/game.svelte';
  import { isPractice } from '../../app/navigation.svelte';
  import type { Action, RoundView } from '../../backend/types';
  import Picture from '../../board/Picture.svelte';
  import Digits from '../../parts/Digits.svelte';
  import Stars from '../../parts/Stars.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { text } from '../../text';
  import Clock from './Clock.svelte';

  const { round, play }: { round: RoundView; play: (action: Action) => void } = $props();
  const { mode, puzzle, moves, minimum } = $derived(round);
  const heading = $derived(text.common.heading(mode, puzzle));
  const practises = $derived(isPractice(game.view));
</script>

<header>
  <button
    class="button icon back"
    aria-label={practises ? text.common.back : text.common.home}
    data-testid={round.paused || round.won ? undefined : 'home'}
    onclick={() => play({ type: practises ? 'endPractice' : 'goHome' })}
  >
    <ChevronLeft />
  </button>
  <div class="heading">
    <h1>{heading.title}</h1>
    <p class="quiet">{heading.detail}</p>
  </div>

  <div class="stats">
    <dl>
      <Stat label={text.play.moves}>
        <Digits value={moves} testid="moves" /><span class="minimum">
          <span aria-hidden="true">/</span><span class="unseen">{text.play.ofMinimum}</span><Digits
            value={minimum}
            testid="minimum"
          />
        </span>
      </Stat>
      {#if game.settings.clock && !practises}
        <Stat label={text.play.time}><span class="time"><Clock {round} /></span></Stat>
      {/if}
      {#if mode.type === 'campaign'}
        <Stat label={text.play.score}><Digits value={mode.total} testid="score" /></Stat>
      {/if}
    </dl>
    {#if puzzle.goal}
      <figure class={{ hidden: round.paused }}>
        <figcaption class="label">{text.board.goal}</figcaption>
        <Picture position={puzzle.goal} {puzzle} height="3.6rem" />
      </figure>
    {/if}
  </div>

  {#if mode.type === 'campaign'}
    <div class="standing">
      <Stars stars={mode.level.stars} size="1.35rem" />
      {#if game.settings.clock}
        <span class="label" data-testid="bonus">{text.play.speedBonus(mode.level.bonus)}</span>
        <span class="bar"><span style:transform="scaleX({mode.level.bonus}%)"></span></span>
      {/if}
    </div>
  {/if}

  {#if practises}
    <button
      class="button icon pause"
      aria-label={text.pause.restart(round)}
      onclick={() => play({ type: 'restart' })}
    >
      <RotateCcw />
    </button>
  {:else}
    <button
      class="button icon pause"
      aria-label={text.play.pause}
      data-testid="pause"
      onclick={() => play({ type: 'pause' })}
    >
      <Pause />
    </button>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-area: hud;
    grid-template: 'back heading stats standing pause' / auto minmax(0, 1fr) auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.75rem;
  }

  .back {
    grid-area: back;
  }

  .pause {
    grid-area: pause;
  }

  .heading {
    grid-area: heading;
  }

  .heading p {
    line-height: 1.2;
  }

  .stats,
  dl {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2rem min(3rem, 6vw);
  }

  .stats {
    grid-area: stats;
  }

  .minimum {
    position: relative;
    display: inline-flex;
    gap: 0.2em;
    margin-left: 0.25em;
    color: var(--quiet);
    font-size: 0.64em;
  }

  /* Room for any four digits, so that the row does not twitch each second. */
  .time {
    display: inline-block;
    min-width: 2.4em;
  }

  figure {
    width: 10rem;
    max-width: 100%;
    text-align: center;
  }

  .hidden {
    visibility: hidden;
  }

  .standing {
    display: grid;
    grid-area: standing;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: end;
    justify-items: end;
    gap: 0.2rem 0.5rem;
  }

  .standing > :global(:first-child) {
    grid-column: span 2;
  }

  .standing .label {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar {
    width: 4rem;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
    forced-color-adjust: none;
  }

  /* The outlines on the board itself are enough. */
  @container app (height < 40rem) {
    figure {
      display: none;
    }
  }

  @container app (height < 30rem) {
    header {
      --stat-size: 1.35rem;
    }

    h1 {
      font-size: 1.15rem;
    }

    .heading p {
      font-size: 0.8rem;
    }

    .stats,
    dl {
      column-gap: 1.3rem;
    }
  }

  @container app (width < 48rem) and (height < 30rem) {
    .standing .label {
      display: none;
    }

    .standing {
      grid-template-columns: auto;
    }

    .standing > :global(:first-child) {
      grid-column: auto;
    }
  }

  @container app (width < 34rem) or ((width < 48rem) and (height >= 30rem)) {
    header {
      grid-template:
        'back heading pause' 'stats stats stats' 'standing standing standing' / auto minmax(0, 1fr)
        auto;
      column-gap: 0.4rem;
    }

    .heading {
      text-align: center;
    }

    h1 {
      font-size: 1.3rem;
    }

    .heading p {
      font-size: 0.82rem;
    }

    .stats {
      margin-top: min(0.7rem, 1vh);
    }

    .standing {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
  }

  @container app (width < 16rem) {
    header {
      --stat-size: 1.1rem;
    }

    dl {
      column-gap: 0.45rem;
    }
  }
</style>
