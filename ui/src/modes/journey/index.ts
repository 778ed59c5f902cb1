import type { JourneyView } from '../../backend/types';
import type { ModeEntry } from '../mode';
import Tile from './Tile.svelte';

export const journey: ModeEntry<JourneyView> = {
  Tile,
  board: () => import('./board'),
  pages: () => import('./pages'),
};
