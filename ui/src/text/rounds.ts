import type { Marks, RoundSummary } from '../backend/types';
import { fineClock } from './format';

export function movesAndTime({ moves, timeMs }: Pick<RoundSummary, 'moves' | 'timeMs'>) {
  return { moves, time: fineClock(timeMs) };
}

/** The greater help that a round had, if it had any. */
export function helpOf({ hint, solve }: Marks): 'hint' | 'solve' | undefined {
  if (solve) return 'solve';
  return hint ? 'hint' : undefined;
}
