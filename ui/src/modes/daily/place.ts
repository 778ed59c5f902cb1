import type { DayView } from '../../backend/types';
import { go } from '../../state/navigation.svelte';
import { remembered } from '../../state/places.svelte';

/**
 * The calendar shows the month of `shownAt`, and the figures of daily `chosen` or of its twist.
 * It follows today until they are set.
 */
export function calendarPlace() {
  return remembered<{ shownAt?: number; chosen?: number; showsTwist?: boolean }>('calendar', 'day', {});
}

export function openCalendar({ number, opensAt, twistKind }: DayView, today: number): void {
  const isToday = number === today;
  Object.assign(calendarPlace(), {
    shownAt: isToday ? undefined : opensAt,
    chosen: isToday ? undefined : number,
    showsTwist: !!twistKind,
  });
  go('calendar');
}
