import type { FreeView } from '../../backend/types';
import { game } from '../../state/game.svelte';
import { t } from '../../text';
import { puzzleName } from '../../text/board';
import type { BoardUi } from '../mode';
import { gapSentence } from '../race/wording';
import OwnBest from './OwnBest.svelte';
import Result from './Result.svelte';

export const board: BoardUi<FreeView> = {
  heading: (_, puzzle) => ({ title: t('free-title'), detail: puzzleName(puzzle) }),
  hour: (_, { disks }) => disks,
  Result,
  Standing: OwnBest,
  afterMove: ({ gap }, { puzzle }) =>
    gap?.isFresh && game.settings.clock ? gapSentence(gap, puzzle) : undefined,
  standing: ({ gap }, { puzzle }) => (gap && game.settings.clock ? gapSentence(gap, puzzle) : ''),
  hintCost: ({ best }) => (best ? t('free-hintCost') : undefined),
};
