import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Action, Export, Import, Question, Reply, Update } from './types';

type Answers = { [Each in Reply as Each['type']]: Each['value'] };
export type Answer<Kind extends keyof Answers> = Answers[Kind];

/** The latest call, until it is answered. */
let last: Promise<unknown> | undefined;

/** Half an emoji, as a bad paste can leave, is not text that Rust can take. */
function wellFormed(request: Action | Question | { text: string }): Record<string, unknown> {
  const mend = (value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
  return Object.fromEntries(Object.entries(request).map(([key, value]) => [key, mend(value)]));
}

/** Invokes are independent requests with no order of their own, so each waits for the one before. */
function queued<T>(command: string, args: Record<string, unknown>): Promise<T> {
  const call = () => invoke<T>(command, args);
  // With nothing to wait for, it leaves before the page redraws for the same input.
  const result = last ? last.then(call) : call();
  const leave = () => {
    if (last === settled) last = undefined;
  };
  const settled: Promise<void> = result.then(leave, leave);
  last = settled;
  return result;
}

export function dispatch(action: Action): Promise<Update> {
  return queued('dispatch', { action: wellFormed(action) });
}

export async function ask<Q extends Question>(query: Q): Promise<Answer<Q['type']>> {
  return (await queued<{ value: Answer<Q['type']> }>('query', { query: wellFormed(query) })).value;
}

/** False if the player cancelled. A file dialog stays open at the player's leisure, so it is not queued. */
export function saveFile(kind: Export): Promise<boolean> {
  return invoke('save_file', { kind });
}

/** Undefined if the player cancelled. */
export async function openFile<Kind extends Import>(kind: Kind): Promise<Answer<Kind> | undefined> {
  return (await invoke<{ value: Answer<Kind> } | null>('open_file', { kind }))?.value;
}

/** Linux only. It is not queued, so that no move waits for it. */
export function announceThroughShell(text: string): Promise<void> {
  return invoke('announce', wellFormed({ text }));
}

/** For changes that the page did not ask for: a pause by the system, a second launch, a failed save. */
export async function onChange(handler: () => void): Promise<void> {
  await listen('changed', handler);
}
