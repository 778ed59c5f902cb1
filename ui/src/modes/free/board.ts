import type { FreeView } from '../../backend/types';
import { t } from '../../text';
import { puzzleName } from '../../text/board';
import { helpOf } from '../../text/rounds';
import type { BoardUi } from '../mode';
import Result from './Result.svelte';

export const board: BoardUi<FreeView> = {
  heading: (_, puzzle) => ({ title: t('free-title'), detail: puzzleName(puzzle) }),
  hour: (_, { disks }) => disks,
  Result,
  hintNote: (_, marks) => (helpOf(marks) ? '' : t('free-hintCost')),
};
