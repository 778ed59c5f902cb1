<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Flame from '@lucide/svelte/icons/flame';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { HomeView } from '../../backend/types';
  import IconButton from '../../parts/IconButton.svelte';
  import Picture from '../../parts/Picture.svelte';
  import { go, open } from '../../state/navigation.svelte';
  import { around, t } from '../../text';
  import { timeOfDay } from '../../text/format';
  import { countdown } from '../../text/time';
  import ModeCard from '../ModeCard.svelte';
  import PlayButton from '../PlayButton.svelte';
  import ShareButton from './ShareButton.svelte';
  import TwistButton from './TwistButton.svelte';
  import { PLAY_LABELS, dayValues, isFinished } from './wording';

  const { home }: { home: HomeView } = $props();
  const card = $derived(home.daily);
  const isSuggested = $derived(home.suggested === 'daily');
  const { day, twist, streak, stillOpen, atRisk } = $derived(card);
  const isFinishFirst = $derived(atRisk?.daily === stillOpen);
  const isCleared = $derived(day.state.type === 'cleared');

  const offersTwist = $derived(isFinished(day.state) && !!twist && !isFinished(twist.state));
  const play = () => open({ type: 'daily', number: null });

  const standing = $derived.by(() => {
    if (day.state.type === 'cleared') return t('daily-clearedIn', day.state.clear);
    return day.state.type === 'solutionSeen'
      ? t('day-solutionSeen')
      : t('daily-atBest', { moves: day.minimum });
  });
</script>

{#snippet inset([before, after]: [string, string], value: number, testid?: string)}
  {before}<span data-testid={testid}>{value}</span>{after}
{/snippet}

{#snippet calendar()}
  <IconButton
    Icon={CalendarDays}
    isFramed={!isFinished(day.state)}
    label={t('daily-archive')}
    title={t('daily-archive')}
    testid="calendar"
    onclick={() => go('calendar')}
  />
{/snippet}

<ModeCard>
  {#snippet title()}{@render inset(
      around('daily-name', { day: day.number }),
      day.number,
      'daily-number',
    )}{/snippet}
  {#snippet status()}
    <p class="facts">
      <span>{standing}</span>
      {#if streak.current > 0 && atRisk?.daily !== day.number}
        <span class="streak">
          <Flame />{@render inset(
            around('daily-streakDays', { days: streak.current }),
            streak.current,
            'daily-streak',
          )}
        </span>
      {/if}
    </p>
    {#if twist?.state.type === 'cleared'}<p>{t('twist-solvedIn', twist.state.clear)}</p>{/if}
    {#if atRisk}
      <p class="streak" data-testid="streak-at-risk">
        <Flame />{@render inset(
          around('daily-atRisk', { days: atRisk.days, wait: countdown(card.nextInMs) }),
          atRisk.days,
          atRisk.daily === day.number ? 'daily-streak' : undefined,
        )}
      </p>
    {/if}
    <p data-testid="daily-next">
      {atRisk
        ? t('daily-nextTime', { time: timeOfDay(card.nextAt) })
        : t('daily-nextAt', { wait: countdown(card.nextInMs), time: timeOfDay(card.nextAt) })}
    </p>
  {/snippet}
  {#if isFinished(day.state)}
    <div class="more">
      {#if offersTwist}
        <IconButton
          Icon={RotateCcw}
          label={t('home-action', { action: t('daily-practise'), mode: t('daily-title') })}
          title={t('daily-practise')}
          testid="daily-play"
          onclick={play}
        />
      {/if}
      {@render calendar()}
    </div>
  {:else}
    <div class="picture"><Picture stacks={day.start} height="3.3rem" /></div>
  {/if}
  {#snippet actions()}
    {#if stillOpen}
      <button
        class={['button grow whole', { main: isSuggested && isFinishFirst }]}
        onclick={() => open({ type: 'daily', number: stillOpen })}
      >
        {t('daily-finish', dayValues(stillOpen))}
      </button>
    {/if}
    <TwistButton
      {twist}
      number={day.number}
      isToday
      isMain={home.suggested === 'twist'}
      sharesRow={offersTwist}
    />
    {#if !offersTwist}
      <PlayButton
        action={t(PLAY_LABELS[day.state.type])}
        mode={t('daily-title')}
        isSuggested={isSuggested && !isFinishFirst}
        testid="daily-play"
        onclick={play}
      />
    {/if}
    {#if isCleared}<div class="share"><ShareButton {day} /></div>{/if}
    {#if !isFinished(day.state)}{@render calendar()}{/if}
  {/snippet}
</ModeCard>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7rem;
  }

  .streak {
    color: var(--gold);
    font-weight: 500;
  }

  .streak :global(svg) {
    width: 1em;
    height: 1em;
    margin-inline-end: 0.15em;
    vertical-align: -0.14em;
  }

  .more,
  .share {
    display: flex;
  }

  .picture {
    width: 6.4rem;
  }
</style>
