// The core knows what is open. These ask it to go elsewhere.
import type { Action, Screen, Target, View } from '../backend/types';
import { game, send } from './game.svelte';
import { forget, forgetAllBut } from './places.svelte';

let wasHome = false;

export function open(target: Target): void {
  send({ type: 'open', target });
}

export function go(name: Screen): void {
  open({ type: 'screen', name });
}

/** Leaves the screen or the board that is on show. */
export function backAction(): Action {
  const { screen, board } = game.view;
  const from: Target | null = screen ? { type: 'screen', name: screen } : board;
  return from ? { type: 'back', from } : { type: 'goHome' };
}

/** A screen that the player closes starts afresh the next time. One that a round closes keeps its place. */
export function back(): void {
  forget(game.view.screen);
  send(backAction());
}

/** Whoever starts a round from the home screen is not coming back to where they were. */
export function forgetOldPlaces({ home, screen, round }: View): void {
  if (wasHome && round) forgetAllBut('home');
  wasHome = !!home && !screen;
}
