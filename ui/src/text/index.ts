// The catalogue. Rust sends codes and numbers, and the messages in en/ word them.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { LANGUAGE, number } from './format';
import type { Messages } from './messages';

export type Key = keyof Messages;
type Values<K extends Key> = keyof Messages[K] extends never ? [] : [Messages[K]];
/** Each code that has a message under `Group`, with the values that the message needs. */
type Coded<Group extends string> = {
  [K in Key]: K extends `${Group}-${infer Code}` ? { type: Code } & Messages[K] : never;
}[Key];

// No sentence holds text of another direction, so none needs the marks that isolate it.
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
const sources = import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true });
const unread = new Map(Object.entries(sources));

function read(paths: string[]): void {
  for (const path of paths) {
    bundle.addResource(new FluentResource(unread.get(path) ?? ''));
    unread.delete(path);
  }
}

/** Readies the home screen's words and numbers. The rest waits until any of it is asked for. */
export function prepareText(): void {
  read(['./en/board.ftl', './en/modes.ftl']);
  // The first formatter loads the system's locale data.
  number(0);
}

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
  if (!bundle.hasMessage(key)) read([...unread.keys()]);
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'number') variables[name] = wrap(value);
    else if (typeof value === 'string') variables[name] = value;
  }
  return bundle.formatPattern(bundle.getMessage(key)?.value ?? key, variables);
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
  const [before = '', after = ''] = format(key, values, (value) => new Gap(value)).split(Gap.MARK);
  return [before, after];
}

/** The whole sentences that are there, one after another. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The separate facts that are there, between dots. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
