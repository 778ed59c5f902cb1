<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { HomeView } from '../backend/types';
  import Scene from '../board/Scene.svelte';
  import type { Sky } from '../board/sky';
  import { MODES } from '../modes';
  import GameBoard from '../parts/GameBoard.svelte';
  import PlayerTag from '../parts/PlayerTag.svelte';
  import { keepsPlace } from '../parts/keepPlace';
  import { game } from '../state/game.svelte';
  import { go, open } from '../state/navigation.svelte';
  import { t } from '../text';
  import { playerName } from '../text/players';

  const MENU = [
    { name: 'records', Icon: Trophy },
    { name: 'help', Icon: CircleQuestionMark },
    { name: 'settings', Icon: Settings },
  ] as const;

  const { home }: { home: HomeView } = $props();

  let sky = $state.raw<Sky>();
</script>

{#if sky}<Scene {sky} />{/if}

<div class="home" {@attach keepsPlace('home', { withFocus: false })}>
  <header>
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{t('home-title')}</h1>
    {#if game.view.player}
      <button
        class="button player"
        aria-label={t('players-change', { name: playerName(game.view.player) })}
        data-testid="players"
        onclick={() => go('players')}
      >
        <PlayerTag player={game.view.player} /><ChevronDown />
      </button>
    {/if}
    <nav aria-label={t('home-menu')}>
      {#each MENU as { name, Icon } (name)}
        <button
          class="button plain"
          aria-label={t(`${name}-title`)}
          title={t(`${name}-title`)}
          data-testid={name}
          onclick={() => go(name)}
        >
          <Icon /><span>{t(`${name}-title`)}</span>
        </button>
      {/each}
    </nav>
  </header>

  <div class="toy">
    <GameBoard
      stacks={home.free.stacks}
      puzzle={home.free.puzzle}
      isPicture
      onsky={(latest) => (sky = latest)}
    />
  </div>

  {#if home.offersWelcome}
    <button
      class={['button start', { main: home.suggested === 'welcome' }]}
      data-testid="start"
      onclick={() => open({ type: 'welcome' })}
    >
      {t('home-offer')}
    </button>
  {/if}

  <div class="modes">
    {#each MODES as mode (mode)}<mode.Card {home} />{/each}
  </div>
  {#each MODES as mode (mode)}<mode.Row {home} />{/each}
</div>

<style>
  .home {
    --gap: min(1rem, 1.1vh + 0.1vw);

    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
    padding: min(1.6rem, 1.8vh) max(min(2rem, 3.4vw), (100% - 68rem) / 2);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  header,
  nav {
    display: flex;
    align-items: center;
  }

  header {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  /* A long name takes two lines before it pushes the menu down. */
  h1 {
    flex: 1 1 min-content;
    font-size: clamp(1.3rem, min(6.6vw, 6vh), 3rem);
    letter-spacing: -0.01em;
  }

  .player {
    gap: 0.2rem;
    max-width: min(14rem, 42vw);
    padding-inline: 0.8rem 0.5rem;
    border-radius: 2rem;
  }

  .toy {
    position: relative;
    flex: 1;
    align-self: center;
    width: min(100%, 50rem);
    margin-block: 1.2vh;
    container-type: size;
  }

  /* In less, the toy would be a smudge. */
  @container (height < 52px) {
    .toy > :global(*) {
      display: none;
    }
  }

  .start {
    flex: none;
    align-self: center;
    width: min(100%, 26rem);
    min-height: clamp(44px, 6.4vh, 3.4rem);
    margin-bottom: min(0.6rem, 0.6vh);
    font-size: 1.04rem;
  }

  .start:not(.main) {
    background: var(--panel);
  }

  .modes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
  }

  @container app (width < 50rem) {
    nav .button {
      width: var(--target);
      padding: 0;
    }

    nav span {
      display: none;
    }
  }

  /* The player stays beside the title, and the menu goes under them. */
  @container app (width < 34rem) and (height >= 40rem) {
    .player + nav {
      flex-basis: 100%;
      justify-content: end;
    }
  }

  @container app (width < 34rem) and (height < 40rem) {
    .player {
      max-width: 25vw;
      padding-inline: 0.5rem;
    }

    .player :global(svg) {
      display: none;
    }
  }

  @container app (width < 39rem) or ((width < 50rem) and (height >= 32rem)) {
    .modes {
      grid-auto-flow: row;
    }
  }

  @container app (height < 40rem) {
    .toy {
      margin-block: calc(var(--gap) / -2);
    }
  }
</style>
