// The colour of each disk. Paints.svelte makes a gradient of each.
import { kindOf, sizeOf } from '../backend/stacks';
import type { Disk } from '../backend/types';

export const BY_SIZE = [
  '#f7d774',
  '#f5a94e',
  '#ee7b54',
  '#e4637b',
  '#c868ae',
  '#9878dc',
  '#6490e6',
  '#3ba3cf',
  '#35b5a5',
  '#6cbf6b',
];

export interface Paint {
  name: string;
  colour: string;
  /** What darkens it. */
  shade: string;
  /** Of a number on it. */
  ink: string;
}

const DARK_INK = '#1d1008';
const LACQUERS = BY_SIZE.map((colour, index) => ({
  name: String(index + 1),
  colour,
  shade: '#3c0d0a',
  ink: DARK_INK,
}));
export const DIMMED: Paint = { name: 'dimmed', colour: '#8d9499', shade: '#000', ink: DARK_INK };
export const BY_KIND = {
  light: { name: 'ivory', colour: '#f4e8cb', shade: '#6b4a22', ink: DARK_INK },
  dark: { name: 'jade', colour: '#136b5c', shade: '#021a1c', ink: '#fff8e6' },
  plusUp: { name: 'plus', colour: '#dc4236', shade: '#3c0508', ink: DARK_INK },
  minusUp: { name: 'minus', colour: '#2f74d6', shade: '#07143f', ink: DARK_INK },
  eitherUp: { name: 'steel', colour: '#b4bec9', shade: '#1c2530', ink: DARK_INK },
} satisfies Record<string, Paint>;
export const PAINTS: Paint[] = [...LACQUERS, DIMMED, ...Object.values(BY_KIND)];

/** Of a magnet, its upper half. */
export function paintOf(disk: Disk): Paint {
  const kind = kindOf(disk);
  return kind === 'plain' ? (LACQUERS[sizeOf(disk) - 1] ?? DIMMED) : BY_KIND[kind];
}
