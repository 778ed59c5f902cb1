<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { CalendarDay, DayView, Streak } from '../../../backend/types';
  import Choice from '../../../parts/Choice.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Screen from '../../../parts/Screen.svelte';
  import { answerTo } from '../../../state/answer.svelte';
  import { game } from '../../../state/game.svelte';
  import { open } from '../../../state/navigation.svelte';
  import { t } from '../../../text';
  import { monthName } from '../../../text/format';
  import { calendarPlace } from '../place';
  import { isFinished } from '../wording';
  import DayCard from './DayCard.svelte';
  import DayMark from './DayMark.svelte';
  import MonthGrid from './MonthGrid.svelte';
  import TwistMark from './TwistMark.svelte';
  import { monthStart } from './months';

  const LEGEND = ['perfect', 'cleared', 'late', 'solutionSeen'] as const;

  const place = calendarPlace();
  const today = $derived(game.view.home?.daily.day);
  const shownAt = $derived(place.shownAt ?? today?.opensAt);
  // It is asked again when today changes, at the rollover.
  const answer = answerTo(() =>
    today && shownAt
      ? { type: 'calendar', from: monthStart(shownAt), until: monthStart(shownAt, 1) }
      : undefined,
  );
  const month = $derived(answer.current);
  const chosen = $derived(
    month?.days.find(({ number }) => number === (place.chosen ?? today?.number)) ?? month?.days.at(-1),
  );

  const showsTwist = $derived(!!place.showsTwist && !!chosen?.twist);
  // Only the chosen day's twist is looked for.
  const twist = answerTo(() => (chosen && showsTwist ? { type: 'twist', number: chosen.number } : undefined));
  const shown = $derived((showsTwist && twist.current) || chosen);

  let card = $state<HTMLElement>();

  const streakLine = (streak: Streak) =>
    streak.best > 0 ? t('calendar-streak', streak) : t('calendar-noStreak');
  const play = ({ number, twistKind }: DayView) => open({ type: twistKind ? 'twist' : 'daily', number });

  /** A day with a result or a twist shows it. Any other has nothing to show, and opens. */
  function pick(day: CalendarDay) {
    place.chosen = day.number === today?.number ? undefined : day.number;
    if (!isFinished(day.state) && !day.twist) play(day);
    else card?.scrollIntoView({ block: 'nearest' });
  }

  function turn(by: number) {
    if (!shownAt || !today) return;
    const start = monthStart(shownAt, by);
    place.shownAt = start === monthStart(today.opensAt) ? undefined : start;
  }
</script>

<Screen title={t('daily-title')} detail={month && streakLine(month.streak)}>
  {#if month}
    <div class="calendar">
      <div class="sheet">
        <div class="turning">
          <IconButton
            Icon={ChevronLeft}
            label={t('calendar-earlier')}
            isOff={!month.hasEarlier}
            testid="month-earlier"
            onclick={() => turn(-1)}
          />
          <h2 aria-live="polite" data-testid="month">{monthName(month.from)}</h2>
          <IconButton
            Icon={ChevronRight}
            label={t('calendar-later')}
            isOff={!month.hasLater}
            testid="month-later"
            onclick={() => turn(1)}
          />
        </div>
        <MonthGrid
          start={month.from}
          days={month.days}
          today={today?.number}
          chosen={chosen?.number}
          onpick={pick}
        />
        <div class="legend quiet" aria-hidden="true">
          {#each LEGEND as kind (kind)}<span>
              <DayMark {kind} date={kind === 'solutionSeen' ? 8 : undefined} />{t(`day-${kind}`)}
            </span>{/each}
          {#if month.days.some(({ state }) => state.type === 'begun')}<span>
              <DayMark kind="begun" />{t('day-begun')}
            </span>{/if}
          <span><TwistMark kind="cleared" />{t('twist-title')}</span>
        </div>
      </div>
      {#if chosen && shown}
        <div bind:this={card}>
          <DayCard day={shown} isPast={shown.number < (today?.number ?? 0)} onplay={() => play(shown)}>
            {#if chosen.twist}
              <Choice
                label={t('calendar-puzzle')}
                labelled={false}
                options={{ daily: t('daily-title'), twist: t('twist-title') }}
                value={showsTwist ? 'twist' : 'daily'}
                onchange={(value) => (place.showsTwist = value === 'twist')}
              />
            {/if}
          </DayCard>
        </div>
      {/if}
    </div>
  {/if}
</Screen>

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: min(1.5rem, 1.6vh) 3vw;
    width: min(100%, 36rem);
    margin-inline: auto;
  }

  .sheet {
    container-type: inline-size;
  }

  .turning {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }

  /* Many languages write a month in lower case, except where it begins a heading. */
  h2::first-letter {
    text-transform: uppercase;
  }

  .legend,
  .legend span {
    --mark: 0.95rem;

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    font-size: 0.78rem;
  }

  .legend {
    column-gap: 0.8rem;
    margin-top: 0.4rem;
  }

  /* Seven days that a finger can hit need nearly the whole width. */
  @container app (width < 22.4rem) {
    .sheet {
      margin-inline: -2vw;
    }
  }

  @container app (aspect-ratio > 1.2) and (width >= 39rem) {
    .calendar {
      grid-template-columns: minmax(308px, 4fr) minmax(0, 3fr);
      width: 100%;
      margin-block: auto;
    }
  }
</style>
