<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import House from '@lucide/svelte/icons/house';
  import Pause from '@lucide/svelte/icons/pause';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Action, RoundView } from '../../backend/types';
  import { restartLabel, uiOf } from '../../modes';
  import Digits from '../../parts/Digits.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import PlayerTag from '../../parts/PlayerTag.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { game } from '../../state/game.svelte';
  import { backAction } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import Clock from './Clock.svelte';

  const { round, play }: { round: RoundView; play: (action: Action) => void } = $props();
  const { mode, puzzle, moves, minimum } = $derived(round);
  const ui = $derived(uiOf(mode));
  const heading = $derived(ui.heading(mode, puzzle));
  const isPractice = $derived(mode.type === 'practice');
  const isCovered = $derived(round.paused || round.won);
</script>

<header class={{ roomy: ui.hasNoTools }}>
  <div class="back">
    {#if isPractice || game.view.behindBoard}
      <IconButton
        Icon={ChevronLeft}
        label={t('common-back')}
        testid={isCovered ? undefined : 'back'}
        onclick={() => play(backAction())}
      />
    {/if}
    {#if !isPractice}
      <IconButton
        Icon={House}
        label={t('common-home')}
        testid={isCovered ? undefined : 'home'}
        onclick={() => play({ type: 'goHome' })}
      />
    {/if}
  </div>
  <div class="heading">
    <h1>{heading.title}</h1>
    <p class="quiet">
      {#if game.view.player}<span class="player" data-testid="playing">
          <PlayerTag player={game.view.player} />
        </span>{/if}
      <span>{heading.detail}</span>
    </p>
  </div>

  <div class="stats">
    <dl>
      <Stat label={t(round.showsMinimum ? 'play-movesOfFewest' : 'play-moves')}>
        <span dir="ltr">
          <Digits value={moves} testid="moves" />{#if round.showsMinimum}<span class="minimum">
              <span aria-hidden="true">/</span><span class="unseen">{t('play-ofMinimum')}</span><Digits
                value={minimum}
                testid="minimum"
              />
            </span>{/if}
        </span>
      </Stat>
      {#if game.settings.clock && !isPractice && !ui.hidesClock}
        <Stat label={t('play-time')}><span class="time"><Clock {round} /></span></Stat>
      {/if}
      <ui.Figure {mode} {round} />
    </dl>
    <ui.Control {mode} {puzzle} />
  </div>

  <ui.Standing {mode} {puzzle} />

  <div class="pause">
    {#if isPractice}
      <IconButton Icon={RotateCcw} label={restartLabel(mode)} onclick={() => play({ type: 'restart' })} />
    {:else}
      <IconButton
        Icon={Pause}
        label={t('play-pause')}
        testid="pause"
        onclick={() => play({ type: 'pause' })}
      />
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-area: hud;
    grid-template: 'back heading stats standing pause' / auto minmax(0, 1fr) auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.75rem;
  }

  .roomy dl {
    --stat-size: clamp(0.8rem, min(9.6vw, 5.6vh), 2.6rem);
  }

  .back {
    display: flex;
    grid-area: back;
  }

  .pause {
    display: flex;
    grid-area: pause;
    justify-self: end;
  }

  .heading {
    grid-area: heading;
    overflow-wrap: anywhere;
  }

  .heading p {
    line-height: 1.2;
  }

  .player {
    display: inline-flex;
    max-width: min(10em, 36cqw);
    margin-inline-end: 0.3em;
    color: var(--text);
    font-weight: 600;
  }

  .stats {
    grid-area: stats;
    gap: 0.2rem min(3rem, 6vw);
  }

  dl {
    gap: inherit;
  }

  .stats,
  dl {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }

  .minimum {
    position: relative;
    display: inline-flex;
    gap: 0.2em;
    margin-inline-start: 0.25em;
    color: var(--quiet);
    font-size: 0.64em;
  }

  /* Room for any four digits, so that the row does not twitch each second. */
  .time {
    display: inline-block;
    min-width: 2.4em;
  }

  @container app (height < 32rem) {
    header {
      --stat-size: 1.35rem;
    }

    h1 {
      font-size: 1.15rem;
    }

    .heading p {
      font-size: 0.8rem;
    }

    .stats {
      column-gap: 1.3rem;
    }
  }

  @container app (width < 34rem) or ((width < 50rem) and (height >= 32rem)) {
    header {
      grid-template: 'back heading pause' 'stats stats stats' 'standing standing standing' / 1fr auto 1fr;
      column-gap: 0.4rem;
    }

    .heading {
      text-align: center;
    }

    h1 {
      font-size: min(1.3rem, 5.6vw);
    }

    .heading p {
      font-size: 0.82rem;
    }

    .stats {
      margin-top: min(0.7rem, 1vh);
    }
  }

  @container app (width < 16rem) {
    header {
      --stat-size: 1.1rem;
    }

    h1 {
      font-size: 0.9rem;
    }

    .stats {
      column-gap: 0.45rem;
    }
  }
</style>
