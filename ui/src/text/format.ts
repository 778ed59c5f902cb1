// Numbers and dates follow the device's region. Lists are words, and follow the catalogue.

export const LANGUAGE = 'en-GB';

/** Making a formatter is far slower than using one, so each is made once, when it is first needed. */
function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** The digits match those on the disks and in puzzle codes. */
const DIGITS = { numberingSystem: 'latn' };
const ONE_DECIMAL = { ...DIGITS, minimumFractionDigits: 1, maximumFractionDigits: 1 };
const TWO_DECIMALS = { ...DIGITS, minimumFractionDigits: 2, maximumFractionDigits: 2 };

const wholes = lazy(() => new Intl.NumberFormat(undefined, DIGITS));
const decimals = lazy(() => new Intl.NumberFormat(undefined, ONE_DECIMAL));
const clockSeconds = lazy(
  () => new Intl.NumberFormat(undefined, { ...TWO_DECIMALS, minimumIntegerDigits: 2 }),
);
const differences = lazy(
  () => new Intl.NumberFormat(undefined, { ...TWO_DECIMALS, signDisplay: 'exceptZero' }),
);
const dates = lazy(() => new Intl.DateTimeFormat(undefined, { ...DIGITS, dateStyle: 'medium' }));
const longDates = lazy(
  () => new Intl.DateTimeFormat(undefined, { ...DIGITS, day: 'numeric', month: 'long' }),
);
const months = lazy(() => new Intl.DateTimeFormat(undefined, { ...DIGITS, month: 'long', year: 'numeric' }));
const weekdays = lazy(() => new Intl.DateTimeFormat(undefined, { weekday: 'narrow' }));
const times = lazy(() => new Intl.DateTimeFormat(undefined, { ...DIGITS, timeStyle: 'short' }));
const lists = lazy(() => new Intl.ListFormat(LANGUAGE));
const runs = lazy(() => new Intl.ListFormat(LANGUAGE, { type: 'unit', style: 'short' }));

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

/** "1, 2, 3" */
export function run(items: string[]): string {
  return runs().format(items);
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
