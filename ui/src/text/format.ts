// Numbers and dates follow the device's region, and their words the language on show.
import { catalogue } from './language.svelte';

/** Making a formatter is far slower than using one, so each is made once for a language, when it is needed. */
function lazy<T>(make: (language: string) => T): () => T {
  const made: Partial<Record<string, T>> = {};
  return () => {
    const { language } = catalogue();
    return (made[language] ??= make(language));
  };
}

let device: string | undefined;

/** The first formatter loads the system's locale data, so a launch asks for this while it waits. */
export function deviceLocale(): string {
  return (device ??= new Intl.NumberFormat().resolvedOptions().locale);
}

/** The language on show, as it is written in the device's region. */
export const locale = lazy((language) =>
  new Intl.Locale(language, { region: new Intl.Locale(deviceLocale()).maximize().region }).toString(),
);

/** The digits match those on the disks and in puzzle codes. */
const DIGITS = { numberingSystem: 'latn' };
/** The calendar's grid is of Gregorian months. */
const DATES = { ...DIGITS, calendar: 'gregory' };
const ONE_DECIMAL = { ...DIGITS, minimumFractionDigits: 1, maximumFractionDigits: 1 };
const TWO_DECIMALS = { ...DIGITS, minimumFractionDigits: 2, maximumFractionDigits: 2 };

const wholes = lazy(() => new Intl.NumberFormat(locale(), DIGITS));
const decimals = lazy(() => new Intl.NumberFormat(locale(), ONE_DECIMAL));
const clockSeconds = lazy(
  () => new Intl.NumberFormat(locale(), { ...TWO_DECIMALS, minimumIntegerDigits: 2 }),
);
const differences = lazy(
  () => new Intl.NumberFormat(locale(), { ...TWO_DECIMALS, signDisplay: 'exceptZero' }),
);
const dates = lazy(() => new Intl.DateTimeFormat(locale(), { ...DATES, dateStyle: 'medium' }));
const longDates = lazy(() => new Intl.DateTimeFormat(locale(), { ...DATES, day: 'numeric', month: 'long' }));
const months = lazy(() => new Intl.DateTimeFormat(locale(), { ...DATES, month: 'long', year: 'numeric' }));
const weekdays = lazy(() => new Intl.DateTimeFormat(locale(), { weekday: 'narrow' }));
const times = lazy(() => new Intl.DateTimeFormat(locale(), { ...DATES, timeStyle: 'short' }));
// The English is British, with no comma before its "and".
const lists = lazy((language) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language));
const unitLists = lazy((language) => new Intl.ListFormat(language, { type: 'unit' }));
const collators = lazy((language) => new Intl.Collator(language, { numeric: true }));

/** Takes digits as text too, for numbers past 2⁵³. */
export function number(value: number | string): string {
  return wholes().format(typeof value === 'string' ? BigInt(value) : value);
}

/** A whole number's groups of digits, each with the separator before it. */
export function digitGroups(value: number): { separator: string; digits: string }[] {
  const parts = wholes().formatToParts(value);
  return parts.flatMap(({ type, value: digits }, index) =>
    type === 'integer' ? [{ separator: parts[index - 1]?.value ?? '', digits }] : [],
  );
}

/** A number that is being edited has its separators anywhere: "18,446,74". */
export function withoutSeparators(typed: string): string {
  return typed.replaceAll(digitGroups(1_000_000)[1]?.separator ?? '', '');
}

export function decimal(value: number): string {
  return decimals().format(value);
}

/** "1, 2 and 3" */
export function list(items: string[]): string {
  return lists().format(items);
}

/** "3 years, 2 days" */
export function unitList(amounts: string[]): string {
  return unitLists().format(amounts);
}

/** Sorts "pupil 2" before "pupil 10". */
export function compareNames(one: string, other: string): number {
  return collators().compare(one, other);
}

const twoDigits = (value: number) => String(value % 60).padStart(2, '0');

/** A stopwatch's hours and minutes. */
function clockMinutes(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
}

export function clock(ms: number): string {
  return `${clockMinutes(ms)}:${twoDigits(Math.floor(ms / 1000))}`;
}

/** With hundredths. */
export function fineClock(ms: number): string {
  return `${clockMinutes(ms)}:${clockSeconds().format(Math.floor((ms % 60_000) / 10) / 100)}`;
}

/** "+0.42" */
export function signedSeconds(ms: number): string {
  return differences().format(ms / 1000);
}

export function date(utcMs: number): string {
  return dates().format(utcMs);
}

/** Without its year. */
export function longDate(utcMs: number): string {
  return longDates().format(utcMs);
}

export function monthName(utcMs: number): string {
  return months().format(utcMs);
}

/** Its initial. */
export function weekday(day: Date): string {
  return weekdays().format(day);
}

export function timeOfDay(utcMs: number): string {
  // "3:00 PM" stays on one line.
  return times().format(utcMs).replaceAll(' ', '\u00a0');
}
