import type { PracticeView } from '../../backend/types';
import { t } from '../../text';
import type { ModeUi } from '../mode';
import Result from './Result.svelte';

function verdict({ found }: PracticeView): string {
  if (found === null) return t('practice-ask');
  return t(found ? 'practice-found' : 'practice-missed');
}

export const practice: ModeUi<PracticeView> = {
  heading: () => ({ title: t('practice-title'), detail: t('practice-detail') }),
  Result,
  prompt: (mode, { moves }) => (moves > 1 ? '' : verdict(mode)),
  afterMove: (mode, { moves }) => (moves === 1 ? verdict(mode) : ''),
};
