import type { PracticeView, RoundView } from '../../backend/types';
import { game } from '../../state/game.svelte';
import { sentences, t } from '../../text';
import { task } from '../../text/board';
import { mistakeSentence } from '../../text/mistakes';
import type { BoardUi } from '../mode';
import Result from './Result.svelte';

function verdict({ found, mistake }: PracticeView, { puzzle }: RoundView): string {
  if (mistake) return sentences(t('practice-missed'), mistakeSentence(mistake, puzzle.pegs));
  if (found) return t('practice-found');
  return game.view.behindBoard === 'review' ? t('practice-ask') : task(puzzle);
}

export const board: BoardUi<PracticeView> = {
  heading: () => ({ title: t('practice-title'), detail: t('practice-detail') }),
  Result,
  prompt: (mode, round) => (round.moves > 1 ? '' : verdict(mode, round)),
  teaches: true,
  afterMove: (mode, round) => (round.moves === 1 ? verdict(mode, round) : ''),
};
