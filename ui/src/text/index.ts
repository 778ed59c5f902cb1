// Rust sends codes and numbers, and the messages in languages/ word them.
import { FluentNumber, type FluentVariable } from '@fluent/bundle';
import { number } from './format';
import { catalogue } from './language.svelte';
import type { Messages } from './messages';

export type Key = keyof Messages;
type Values<K extends Key> = keyof Messages[K] extends never ? [] : [Messages[K]];
/** Each code that has a message under `Group`, with the values that the message needs. */
type Coded<Group extends string> = {
  [K in Key]: K extends `${Group}-${infer Code}` ? { type: Code } & Messages[K] : never;
}[Key];

/** It takes its plural form from the catalogue's language, and its digits from the device's region. */
class LocalNumber extends FluentNumber {
  override toString(): string {
    return number(this.value);
  }
}

/** It takes its plural form as usual, and leaves a gap. */
class Gap extends FluentNumber {
  static readonly MARK = '\uFFFC';

  override toString(): string {
    return Gap.MARK;
  }
}

function format(key: string, values: object, wrap = (value: number): FluentNumber => new LocalNumber(value)) {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'number') variables[name] = wrap(value);
    else if (typeof value === 'string') variables[name] = value;
  }
  return catalogue().word(key, variables);
}

export function t<K extends Key>(key: K, ...[values]: Values<K>): string {
  return format(key, values ?? {});
}

/** Words a code from Rust. It does not compile while any of that type's codes lacks a message. */
export function tell<Group extends string>(
  group: Group,
  coded: Coded<Group> & { type: string; [unused: string]: unknown },
): string {
  return format(`${group}-${coded.type}`, coded);
}

/** What comes before and after a message's one number, for a number that is an element of its own. */
export function around<K extends Key>(key: K, values: Messages[K]): [string, string] {
  const gap = new RegExp(`\u2068?${Gap.MARK}\u2069?`);
  const [before = '', after = ''] = format(key, values, (value) => new Gap(value)).split(gap);
  return [before, after];
}

/** For words inside something that runs from left to right in every language. */
export function direction(): 'ltr' | 'rtl' {
  return catalogue().direction;
}

type Part = string | false | null | undefined;

function join(kind: 'sentences' | 'items' | 'clauses', parts: Part[]): string {
  // The joint alone, so that a long run does not nest the marks that isolate each value.
  const joint = t(`join-${kind}`, { first: '', second: '' }).replace(/[\u2068\u2069]/g, '');
  return parts.filter(Boolean).join(joint);
}

/** The whole sentences that are there, one after another. */
export function sentences(...parts: Part[]): string {
  return join('sentences', parts);
}

/** "1, 2, 3" */
export function run(items: string[]): string {
  return join('items', items);
}

/** "this; that" */
export function clauses(parts: string[]): string {
  return join('clauses', parts);
}

/** The separate facts that are there, between dots. */
export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
