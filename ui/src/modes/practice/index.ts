import type { PracticeView } from '../../backend/types';
import type { ModeEntry } from '../mode';

export const practice: ModeEntry<PracticeView> = {
  board: () => import('./board'),
};
