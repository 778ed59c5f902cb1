import type { RushView } from '../../backend/types';
import type { ModeEntry } from '../mode';
import Tile from './Tile.svelte';

export const rush: ModeEntry<RushView> = {
  Tile,
  board: () => import('./board'),
  pages: () => import('./pages'),
};
