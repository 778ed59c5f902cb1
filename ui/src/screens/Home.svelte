<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import X from '@lucide/svelte/icons/x';
  import type { HomeView } from '../backend/types';
  import CampaignCard from '../modes/campaign/Card.svelte';
  import DailyCard from '../modes/daily/Card.svelte';
  import FreeCard from '../modes/free/Card.svelte';
  import GameBoard from '../parts/GameBoard.svelte';
  import { send } from '../state/game.svelte';
  import { go } from '../state/navigation.svelte';
  import { t } from '../text';

  const MENU = [
    { name: 'learn', Icon: GraduationCap },
    { name: 'help', Icon: CircleQuestionMark },
    { name: 'records', Icon: Trophy },
    { name: 'settings', Icon: Settings },
  ] as const;

  const { home }: { home: HomeView } = $props();
  const { free, campaign, daily, suggested } = $derived(home);
</script>

<div class="home">
  <nav class="row" aria-label={t('home-menu')}>
    {#each MENU as { name, Icon } (name)}
      <button
        class="button"
        aria-label={t(`${name}-title`)}
        title={t(`${name}-title`)}
        data-testid={name}
        onclick={() => go({ name })}
      >
        <Icon /><span>{t(`${name}-title`)}</span>
      </button>
    {/each}
  </nav>

  <div class="hero">
    <div class="words">
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
        {t('home-title')}
      </h1>
      {#if home.offerLesson}
        <div class="offer">
          <button
            class="button plain"
            data-testid="first-lesson"
            onclick={() => send({ type: 'openLesson', lesson: 1 })}
          >
            {t('home-offer')}
          </button>
          <button
            class="button icon plain"
            aria-label={t('home-declineOffer')}
            onclick={() => send({ type: 'declineLesson' })}
          >
            <X />
          </button>
        </div>
      {:else}
        <p>{t('home-tagline')}</p>
      {/if}
    </div>
    <div class="toy"><GameBoard position={free.position} puzzle={free.puzzle} isPicture /></div>
  </div>

  <div class="modes">
    <CampaignCard card={campaign} isSuggested={suggested === 'campaign'} />
    <DailyCard card={daily} isSuggested={suggested === 'daily'} />
    <FreeCard card={free} isSuggested={suggested === 'free'} />
  </div>
</div>

<style>
  .home {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: min(1.2rem, 2vh);
    min-height: 0;
    padding: min(2rem, 3vh, 3.6vw) max(min(2.75rem, 3.6vw), (100% - 72rem) / 2);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  nav {
    justify-content: end;
  }

  .hero {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    gap: 2rem;
  }

  h1 {
    font-size: 4.2rem;
    letter-spacing: -0.015em;
    line-height: 1;
    white-space: pre-line;
  }

  .words p {
    margin-top: 0.8rem;
    color: var(--quiet);
    font-size: 1.06rem;
  }

  .offer {
    display: flex;
    width: fit-content;
    margin-top: 0.9rem;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--gold);
    color: var(--gold);
  }

  .offer .button:first-child {
    padding-right: 0.2rem;
  }

  .toy {
    position: relative;
    flex: 1;
    align-self: stretch;
    max-width: 36rem;
    min-height: 6rem;
    margin-left: auto;
  }

  .modes {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.1rem;
  }

  @container app (height < 32rem) {
    .home {
      gap: 0.6rem;
    }

    .hero {
      align-items: start;
    }

    h1 {
      font-size: 2rem;
      white-space: normal;
    }

    .toy,
    .words p {
      display: none;
    }

    .modes {
      gap: 0.6rem;
    }
  }

  /* A phone on its side: the title shares the menu's line. */
  @container app (height < 32rem) and (width >= 39rem) {
    .hero {
      flex-grow: 0;
      margin-top: calc(var(--target) * -1 - 0.6rem);
      pointer-events: none;
    }

    .words {
      display: flex;
      align-items: center;
      gap: min(1rem, 1.5vw);
      min-height: var(--target);
      pointer-events: auto;
    }

    .offer {
      margin: 0;
    }

    .modes {
      flex: 1 0 auto;
    }
  }

  /* On a small one, the offer of a lesson takes the title's place. */
  @container app (height < 32rem) and (39rem <= width < 50rem) {
    h1:has(+ .offer) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container app (width < 50rem) or (height < 32rem) {
    nav .button {
      width: var(--target);
      padding: 0;
    }

    nav span {
      display: none;
    }
  }

  @container app (width < 39rem) or ((width < 50rem) and (height >= 32rem)) {
    .modes {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.6rem;
    }

    .home {
      gap: 0.6rem;
    }

    .hero {
      flex-direction: column-reverse;
      justify-content: center;
      align-items: center;
      gap: 0.6rem;
      padding-bottom: 0.3rem;
    }

    .words {
      display: grid;
      justify-items: center;
      text-align: center;
    }

    h1 {
      font-size: min(2.1rem, 9vw);
      text-align: center;
      white-space: normal;
    }

    .words p,
    .offer {
      margin-top: 0.5rem;
      font-size: 0.92rem;
    }

    .toy {
      width: min(100%, 30rem);
      max-height: 16rem;
      min-height: 4.6rem;
      margin: 0 auto;
    }
  }

  @container app (width < 50rem) and (height < 44rem) {
    .toy,
    .words p {
      display: none;
    }
  }
</style>
