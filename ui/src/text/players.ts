import type { PlayerView } from '../backend/types';
import { t } from '.';
import { isolated } from './rivals';

export function playerName({ name, number }: PlayerView): string {
  return name || t('players-unnamed', { number });
}

export function nameInSentence(player: PlayerView): string {
  return isolated(playerName(player));
}
