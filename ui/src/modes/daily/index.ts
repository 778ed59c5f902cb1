import type { DailyView } from '../../backend/types';
import type { ModeEntry } from '../mode';
import Card from './Card.svelte';

export const daily: ModeEntry<DailyView> = {
  Card,
  board: () => import('./board'),
  pages: () => import('./pages'),
};
