import type { DiscoverView } from '../../backend/types';
import { t } from '../../text';
import { puzzleName } from '../../text/board';
import type { BoardUi } from '../mode';
import Result from './Result.svelte';
import Strip from './Strip.svelte';

export const board: BoardUi<DiscoverView> = {
  heading: (_, puzzle) => ({ title: t('discover-title'), detail: puzzleName(puzzle) }),
  hour: (_, { disks }) => disks,
  Result,
  Guide: Strip,
  hidesClock: true,
  keepsAnswerSecret: true,
};
