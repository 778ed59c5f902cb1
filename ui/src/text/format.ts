/** Groups thousands. Takes digits as text too, for numbers past 2⁵³. */
export function number(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function list(items: (string | number)[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** The parts that are there, between dots. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function capital(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** With tenths, which settle a personal best. */
export function fineClock(ms: number): string {
  return `${clock(ms)}.${Math.floor(ms / 100) % 10}`;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function countdown(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes >= 48 * 60) return count(Math.floor(minutes / 1440), 'day');
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function date(utcMs: number): string {
  const day = new Date(utcMs);
  return `${day.getDate()} ${MONTHS[day.getMonth()]} ${day.getFullYear()}`;
}

/** In the player's time zone. Not by `Intl`, whose tables would be loaded at every launch for this alone. */
export function timeOfDay(utcMs: number): string {
  return new Date(utcMs).toTimeString().slice(0, 5);
}
