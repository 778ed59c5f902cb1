import { dotted } from '../../text';
import { puzzleName } from '../../text/board';
import { raceName } from '../../text/rivals';
import type { ModePages } from '../mode';
import Help from './Help.svelte';

export const pages: ModePages = {
  Help,
  gameName: ({ rival, puzzle }) => dotted(raceName(rival ?? ''), puzzleName(puzzle)),
};
