import type { JourneyView, RoundView } from '../../backend/types';
import { sentences, t } from '../../text';
import { hintSentence, sideOf } from '../../text/board';
import { mistakeSentence } from '../../text/mistakes';

/** A chapter of puzzles opens with its idea. */
export function idea({ step, advice }: JourneyView): string | undefined {
  return advice ? t('journey-idea', step) : undefined;
}

export function milestone({ step, milestones }: JourneyView): string | undefined {
  if (!milestones) return undefined;
  const { next } = milestones;
  return next === step.tower
    ? t('journey-firstMilestone', { next })
    : t('journey-milestone', { home: next + 1, next });
}

export function correction({ mistake }: JourneyView, { puzzle, won }: RoundView): string | undefined {
  return mistake && !won
    ? sentences(t('journey-takenBack'), mistakeSentence(mistake, puzzle.pegs))
    : undefined;
}

/** What the coach says of this very position. */
export function instruction(
  { advice, rhythm }: JourneyView,
  { puzzle, moves }: RoundView,
): string | undefined {
  if (advice) return hintSentence(advice, puzzle.pegs);
  if (!rhythm) return undefined;
  const [side, otherSide] = [sideOf(rhythm.step.from), sideOf(rhythm.step.to)];
  if (moves > 0) return rhythm.isDue ? t('journey-round', { side, otherSide }) : t('journey-other');
  return t('mistake-start', { disks: puzzle.disks, side: otherSide });
}
