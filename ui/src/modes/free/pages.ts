import { puzzleName } from '../../text/board';
import type { ModePages } from '../mode';

export const pages: ModePages = {
  gameName: ({ puzzle }) => (puzzle.usual ? puzzleName(puzzle) : puzzle.code),
};
