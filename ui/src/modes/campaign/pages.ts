import { t } from '../../text';
import type { ModePages } from '../mode';
import Help from './Help.svelte';
import Records from './Records.svelte';

export const pages: ModePages = {
  Help,
  Records,
  gameName: () => t('campaign-title'),
  gameStanding: ({ wins, points, moves }) => t('preview-level', { level: wins + 1, points, moves }),
};
