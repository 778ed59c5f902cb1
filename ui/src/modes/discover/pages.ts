import { dotted, t } from '../../text';
import { puzzleName } from '../../text/board';
import type { ModePages } from '../mode';
import Discover from './Discover.svelte';

export const pages: ModePages = {
  screens: { discover: Discover },
  gameName: ({ puzzle }) => dotted(t('discover-title'), puzzleName(puzzle)),
};
