import type { FreeView } from '../../backend/types';
import { t } from '../../text';
import { puzzleName } from '../../text/board';
import type { ModeUi } from '../mode';
import Result from './Result.svelte';

export const free: ModeUi<FreeView> = {
  heading: (_, puzzle) => ({ title: t('free-title'), detail: puzzleName(puzzle) }),
  Result,
};
