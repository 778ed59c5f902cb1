// The page's way to the game, in order and with each answer's type.
import { host } from '#host';
import type { Action, PlayerChange, Question, Reply, Update } from '../backend/types';
import type { FileOutcome, OnProgress } from './host';
import { beginWork } from './working';

type Answers = { [Each in Reply as Each['type']]: Each['value'] };
export type Answer<Kind extends keyof Answers> = Answers[Kind];

/** A call that is answered sooner leaves the page as it is. */
const PROMPT_MS = 50;

/** The latest call, until it is answered. */
let last: Promise<unknown> | undefined;

/** Calls have no order of their own, so each waits for the one before. */
function queued<T>(call: () => Promise<T>): Promise<T> {
  // With nothing to wait for, it leaves before the page redraws for the same input.
  const result = last ? last.then(call) : call();
  let endWork: (() => void) | undefined;
  const timer = setTimeout(() => (endWork = beginWork()), PROMPT_MS);
  const leave = () => {
    clearTimeout(timer);
    endWork?.();
    if (last === settled) last = undefined;
  };
  const settled: Promise<void> = result.then(leave, leave);
  last = settled;
  return result;
}

export function dispatch(action: Action): Promise<Update> {
  return queued(() => host.dispatch(action));
}

export function changePlayer(change: PlayerChange): Promise<Update> {
  return queued(() => host.changePlayer(change));
}

export async function ask<Q extends Question>(query: Q): Promise<Answer<Q['type']>> {
  return (await queued(() => host.query(query))).value as Answer<Q['type']>;
}

/** A file dialog stays open at the player's leisure, so it is not queued. */
export async function openProgress(onProgress: OnProgress): Promise<FileOutcome<Answer<'progressFile'>>> {
  const outcome = await host.openProgress(onProgress);
  return outcome.type === 'done'
    ? { type: 'done', value: outcome.value.value as Answer<'progressFile'> }
    : outcome;
}
