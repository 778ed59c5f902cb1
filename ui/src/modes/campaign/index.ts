import type { CampaignView } from '../../backend/types';
import type { ModeEntry } from '../mode';
import Card from './Card.svelte';

export const campaign: ModeEntry<CampaignView> = {
  Card,
  board: () => import('./board'),
  pages: () => import('./pages'),
};
