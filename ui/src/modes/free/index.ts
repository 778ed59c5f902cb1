import type { FreeView } from '../../backend/types';
import type { ModeEntry } from '../mode';
import Card from './Card.svelte';

export const free: ModeEntry<FreeView> = {
  Card,
  board: () => import('./board'),
  pages: () => import('./pages'),
};
