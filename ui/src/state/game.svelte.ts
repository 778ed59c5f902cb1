import type { Action, GameEvent, Setting, Settings, Update, View } from '../backend/types';
import { dispatch } from '../host';
import { shared } from './sharing';

type Listener = (events: GameEvent[], view: View) => void;

let view = $state.raw<View>();
let receivedAt = 0;
let refreshTimer: ReturnType<typeof setTimeout> | undefined;
let listeners: Listener[] = [];

/** The latest view from Rust. The page keeps no other copy of the game. */
export const game = {
  get view(): View {
    if (!view) throw new Error('The view was read before it arrived.');
    return view;
  },
  get settings(): Settings {
    return settings;
  },
  /** On the clock of `performance.now()`. */
  get receivedAt(): number {
    return receivedAt;
  },
};

const settings: Settings = $derived(game.view.settings);

export function receive(update: Update): void {
  receivedAt = performance.now();
  view = shared(view, update.view);
  clearTimeout(refreshTimer);
  if (view.refreshInMs !== null) refreshTimer = setTimeout(send, view.refreshInMs, { type: 'refresh' });
  for (const listener of listeners) listener(update.events, update.view);
}

export async function act(action: Action): Promise<Update> {
  const update = await dispatch(action);
  receive(update);
  return update;
}

/** Acts without waiting, as input always does. */
export function send(action: Action): void {
  void act(action);
}

export function set(setting: Setting): void {
  send({ type: 'set', setting });
}

/** Gives the function that stops listening. */
export function onUpdate(listener: Listener): () => void {
  listeners = [...listeners, listener];
  return () => (listeners = listeners.filter((other) => other !== listener));
}
