import { t } from '.';
import type { Marks, RoundSummary } from '../backend/types';
import { fineClock } from './format';

export function movesAndTime({ moves, timeMs }: Pick<RoundSummary, 'moves' | 'timeMs'>) {
  return { moves, time: fineClock(timeMs) };
}

export function againstMinimum({ moves, minimum }: { moves: number; minimum: number }): string {
  return moves === minimum
    ? t('review-minimal', { moves })
    : t('review-wasteful', { moves, over: moves - minimum });
}

/** The greater help that a round had, if it had any. */
export function helpOf({ hint, solve }: Marks): 'hint' | 'solve' | undefined {
  if (solve) return 'solve';
  return hint ? 'hint' : undefined;
}
