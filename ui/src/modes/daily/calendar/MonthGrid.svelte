<script lang="ts">
  import { upTo } from '../../../backend/stacks';
  import type { CalendarDay } from '../../../backend/types';
  import { dayValues } from '../wording';
  import { direction, run, t } from '../../../text';
  import { date as fullDate, weekday } from '../../../text/format';
  import DayMark from './DayMark.svelte';
  import TwistMark from './TwistMark.svelte';
  import { kindOf, kindOfTwist } from './kinds';
  import { daysIn, noonOf, placesBefore } from './months';

  interface Props {
    /** The month's first instant. */
    start: number;
    days: CalendarDay[];
    today?: number;
    chosen?: number;
    onpick: (day: CalendarDay) => void;
  }

  const { start, days, today, chosen, onpick }: Props = $props();

  const right = $derived(direction() === 'rtl' ? -1 : 1);
  const arrows: Record<string, number> = $derived({
    ArrowLeft: -right,
    ArrowRight: right,
    ArrowUp: -7,
    ArrowDown: 7,
  });

  const before = $derived(placesBefore(start));
  const byDate = $derived(new Map(days.map((day) => [new Date(day.opensAt).getDate(), day])));
  let root: HTMLElement;

  /** The month is one stop for Tab, and the arrows move within it. */
  function step(event: KeyboardEvent, { number }: CalendarDay) {
    const by = arrows[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    root.querySelector<HTMLElement>(`[data-testid="day-${number + by}"]`)?.focus();
  }
</script>

<div class="month" bind:this={root}>
  {#each upTo(7) as place (place)}
    <span class="label" aria-hidden="true">{weekday(noonOf(start, place - before))}</span>
  {/each}
  {#each upTo(daysIn(start)) as date (date)}
    {const day = $derived(byDate.get(date))}
    {const column = $derived(date === 1 ? before + 1 : undefined)}
    {#if day}
      {const kind = $derived(kindOf(day))}
      {const twistKind = $derived(day.twist ? kindOfTwist(day.twist) : 'new')}
      <button
        class={{ joinsPrevious: day.joinsPrevious, joinsNext: day.joinsNext, chosen: day.number === chosen }}
        style:grid-column={column}
        tabindex={day.number === chosen ? 0 : -1}
        aria-current={day.number === today ? 'date' : undefined}
        data-testid="day-{day.number}"
        onclick={() => onpick(day)}
        onkeydown={(event) => step(event, day)}
      >
        <DayMark {kind} {date} />
        <span class="twist"><TwistMark kind={twistKind} /></span>
        <span class="unseen">
          {t('calendar-day', {
            date: fullDate(day.opensAt),
            ...dayValues(day.number),
            state:
              twistKind === 'new'
                ? t(`day-${kind}`)
                : run([t(`day-${kind}`), t('twist-inCalendar', { state: t(`day-${twistKind}`) })]),
          })}
        </span>
      </button>
    {:else}
      <span class="closed" style:grid-column={column} aria-hidden="true">{date}</span>
    {/if}
  {/each}
</div>

<style>
  .month {
    --mark: min(10.6cqi, 3.4rem, max(7vh, 34px));

    display: grid;
    grid-template-columns: repeat(7, minmax(44px, 1fr));
    align-items: center;
    text-align: center;
  }

  .label {
    padding-bottom: 0.2rem;
  }

  button,
  .closed {
    position: relative;
    display: grid;
    place-content: center;
    height: max(44px, var(--mark) * 1.26);
  }

  button {
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
  }

  .closed {
    color: var(--quiet);
    font-size: calc(var(--mark) * 0.34);
  }

  .twist {
    position: absolute;
    z-index: 1;
    inset-block-start: calc(50% - var(--mark) * 0.6);
    inset-inline-end: calc(50% - var(--mark) * 0.6);
    display: flex;
  }

  .joinsPrevious::before,
  .joinsNext::before {
    content: '';
    position: absolute;
    inset: calc(50% - 2.5px) 50% auto;
    border-top: 5px solid var(--gold-line);
  }

  .joinsPrevious::before {
    inset-inline-start: 0;
  }

  .joinsNext::before {
    inset-inline-end: 0;
  }

  /* Square, so that it is not taken for a result's ring. */
  .chosen::after {
    content: '';
    position: absolute;
    inset: 0 max(0px, 50% - var(--mark) * 0.66);
    border: 2px solid;
    border-radius: 26%;
  }

  /* A dot under today. */
  [aria-current]:not(.chosen)::after {
    content: '';
    position: absolute;
    bottom: 0;
    left: calc(50% - 2px);
    border: 2px solid;
    border-radius: 50%;
  }
</style>
