// Months as the device's time zone and region have them.
import { deviceLocale } from '../../../text/format';

/** Engines have this under one name, the other, or not yet at all. */
type LocaleWithWeek = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

const MONDAY = 1;

/** The start of the month that is `months` from the one that holds this instant. */
export function monthStart(instant: number, months = 0): number {
  const date = new Date(instant);
  return new Date(date.getFullYear(), date.getMonth() + months, 1).getTime();
}

/** Noon on the day of the month that starts at `start`. Day 1 is its first; any other number is counted on from there. */
export function noonOf(start: number, day: number): Date {
  const date = new Date(start);
  return new Date(date.getFullYear(), date.getMonth(), day, 12);
}

export function daysIn(start: number): number {
  return noonOf(monthStart(start, 1), 0).getDate();
}

/** How many places of its first week lie before the month's first day. */
export function placesBefore(start: number): number {
  const locale: LocaleWithWeek = new Intl.Locale(deviceLocale());
  const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  return (noonOf(start, 1).getDay() - firstDay + 7) % 7;
}
