import type { PlayerChange, PlayerFault } from '../backend/types';
import { changePlayer } from '../host';
import { t } from '../text';
import { nameInSentence } from '../text/players';
import { announce } from './announcer.svelte';
import { game, receive } from './game.svelte';
import { forgetAllBut } from './places.svelte';

const forgetters = [() => forgetAllBut('settings')];

/** For what the page remembers of one player, and the next must not see. */
export function onSwitch(forget: () => void): void {
  forgetters.push(forget);
}

/** Gives why the change was refused, if it was. */
export async function change(wanted: PlayerChange): Promise<PlayerFault | undefined> {
  const before = game.view.player?.id;
  const update = await changePlayer(wanted);
  const { player } = update.view;
  if (player?.id !== before) {
    for (const forget of forgetters) forget();
    if (player) announce(t('players-playing', { name: nameInSentence(player) }));
  }
  receive(update);
  return update.events.find((event) => event.type === 'playerRefused')?.fault;
}
