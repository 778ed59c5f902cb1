import { dotted, t } from '../../text';
import { puzzleName } from '../../text/board';
import type { ModePages } from '../mode';
import Journey from './map/Journey.svelte';

export const pages: ModePages = {
  screens: { journey: Journey },
  gameName: ({ puzzle }) => dotted(t('journey-title'), puzzleName(puzzle)),
};
