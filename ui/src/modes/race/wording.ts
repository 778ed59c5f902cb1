import type { Gap, PuzzleView, RaceView, Winner } from '../../backend/types';
import { sentences, t } from '../../text';
import { sizeName } from '../../text/board';
import { isolated } from '../../text/rivals';
import { seconds } from '../../text/time';

/** A sentence gives tenths, so a smaller gap would read as 0.0. */
const LEVEL_MS = 50;

export function standingSentence({ sizesHome, rival }: RaceView): string {
  const name = rival.name ? isolated(rival.name) : t('race-friend');
  return t('race-heardStanding', { own: sizesHome, name, theirs: rival.sizesHome });
}

export function gapSentence({ size, behindMs }: Gap, { rules }: PuzzleView): string {
  const gapMs = Math.abs(behindMs);
  return sentences(
    t('race-inPlace', { name: sizeName(size, rules === 'twins') }),
    gapMs < LEVEL_MS
      ? t('race-level')
      : t(behindMs < 0 ? 'race-ahead' : 'race-behind', { gap: seconds(gapMs) }),
  );
}

export function verdict(winner: Winner, name: string): string {
  if (winner !== 'rival') return t(winner === 'tie' ? 'race-tie' : 'race-youWin');
  return name ? t('race-rivalWins', { name: isolated(name) }) : t('race-friendWins');
}
