<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import X from '@lucide/svelte/icons/x';
  import { send } from '../../app/game.svelte';
  import { go } from '../../app/navigation.svelte';
  import type { HomeView } from '../../backend/types';
  import Board from '../../board/Board.svelte';
  import Picture from '../../board/Picture.svelte';
  import CopyButton from '../../parts/CopyButton.svelte';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import LevelStars from '../../parts/LevelStars.svelte';
  import { text } from '../../text';
  import ModeCard from './ModeCard.svelte';

  const MENU = [
    { name: 'learn', Icon: GraduationCap },
    { name: 'help', Icon: CircleQuestionMark },
    { name: 'records', Icon: Trophy },
    { name: 'settings', Icon: Settings },
  ] as const;

  const { home }: { home: HomeView } = $props();
  const { free, campaign, daily } = $derived(home);
  const dayState = $derived(daily.day.state.type);

  /** The one gold button: a game left halfway, else a streak to keep, else the campaign. */
  const suggested = $derived.by(() => {
    if (dayState === 'begun') return 'daily';
    if (free.resumeMoves !== null) return 'free';
    return dayState === 'new' && daily.streak.current > 0 ? 'daily' : 'campaign';
  });
</script>

{#snippet play(mode: 'campaign' | 'daily' | 'free', label: string, onclick: () => void)}
  <button
    class={['button grow', { main: suggested === mode }]}
    aria-label="{label}: {mode === 'free' ? text.home.free : text[mode].title}"
    data-testid="{mode}-play"
    {onclick}
  >
    {label}
  </button>
{/snippet}

<div class="home">
  <nav class="row" aria-label={text.home.menu}>
    {#each MENU as { name, Icon } (name)}
      <button
        class="button"
        aria-label={text[name].title}
        title={text[name].title}
        data-testid={name}
        onclick={() => go({ name })}
      >
        <Icon /><span>{text[name].title}</span>
      </button>
    {/each}
  </nav>

  <div class="hero">
    <div class="words">
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
        <span>{text.home.titleLines[0]}</span> <span>{text.home.titleLines[1]}</span>
      </h1>
      {#if home.offerLesson}
        <div class="offer">
          <button
            class="button plain"
            data-testid="first-lesson"
            onclick={() => send({ type: 'openLesson', lesson: 1 })}
          >
            {text.home.offer}
          </button>
          <button
            class="button icon plain"
            aria-label={text.home.declineOffer}
            onclick={() => send({ type: 'declineLesson' })}
          >
            <X />
          </button>
        </div>
      {:else}
        <p>{text.home.tagline}</p>
      {/if}
    </div>
    <div class="toy"><Board position={free.position} puzzle={free.puzzle} isPicture /></div>
  </div>

  <div class="modes">
    <ModeCard>
      {#snippet title()}{text.campaign.title}{/snippet}
      {#snippet status()}{text.campaign.status(campaign)}{/snippet}
      <LevelStars stars={campaign.stars} current={campaign.level} />
      {#snippet actions()}
        {@render play('campaign', campaign.inProgress ? text.home.resume : text.home.play, () =>
          send({ type: 'openCampaign' }),
        )}
        {#if campaign.canStartOver}
          <button class="button" data-testid="start-over" onclick={() => send({ type: 'startOver' })}>
            {text.campaign.startOver}
          </button>
        {/if}
      {/snippet}
    </ModeCard>

    <ModeCard>
      {#snippet title()}{text.daily.title}
        <span data-testid="daily-number">{daily.day.number}</span>{/snippet}
      {#snippet status()}
        <p class="facts">
          <span>{text.daily.status(daily.day)}</span>
          {#if daily.streak.current > 0}<span class="streak">
              <span data-testid="daily-streak">{daily.streak.current}</span>{text.daily.streakUnit}
            </span>{/if}
        </p>
        <p data-testid="daily-next">{text.daily.next(daily)}</p>
      {/snippet}
      <Picture position={daily.day.start} height="min(5.4rem, 17vw)" />
      {#snippet actions()}
        {@render play(
          'daily',
          {
            new: text.home.play,
            begun: text.home.resume,
            cleared: text.daily.practise,
            solutionSeen: text.daily.practise,
          }[dayState],
          () => send({ type: 'openDaily', number: null }),
        )}
        {#if dayState === 'cleared'}<CopyButton
            label={text.daily.share}
            content={() => text.daily.shared(daily.day)}
          />{/if}
        <button
          class={['button', { icon: dayState === 'cleared' }]}
          aria-label={text.daily.archive}
          title={text.daily.archive}
          data-testid="archive"
          onclick={() => go({ name: 'archive' })}
        >
          {#if dayState === 'cleared'}<CalendarDays />{:else}{text.daily.archive}{/if}
        </button>
        {#if daily.stillOpen}
          <button class="button grow" onclick={() => send({ type: 'openDaily', number: daily.stillOpen })}>
            {text.daily.finish(daily.stillOpen)}
          </button>
        {/if}
      {/snippet}
    </ModeCard>

    <ModeCard>
      {#snippet title()}{text.home.free}{/snippet}
      {#snippet status()}{text.home.freeStatus(free)}{/snippet}
      <DiskStepper
        disks={free.disks}
        canAdd={free.canAdd}
        canRemove={free.canRemove}
        onstep={(by) => send({ type: 'changeDisks', by })}
      />
      {#snippet actions()}
        {@render play('free', free.resumeMoves === null ? text.home.play : text.home.resume, () =>
          send({ type: 'openFree' }),
        )}
        <button class="button" data-testid="custom" onclick={() => go({ name: 'custom' })}>
          {text.custom.title}
        </button>
      {/snippet}
    </ModeCard>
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
    display: grid;
    font-size: 4.2rem;
    letter-spacing: -0.015em;
    line-height: 1;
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

  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7rem;
  }

  .streak {
    color: var(--gold);
    white-space: nowrap;
  }

  @container app (height < 32rem) {
    .home {
      gap: 0.6rem;
    }

    .hero {
      align-items: start;
    }

    h1 {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25em;
      font-size: 2rem;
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
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.25em;
      font-size: min(2.1rem, 9vw);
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
