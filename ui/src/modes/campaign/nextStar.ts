import type { LevelScore } from '../../backend/types';
import { t } from '../../text';

/** What one star more would have taken. */
export function nextStar({ nextStarMoves: needed, play, level }: LevelScore): string {
  if (needed === null) return t('campaign-fewest');
  if (play.moves <= needed) return t('campaign-fewestWithHint');
  const needsNoHint = needed === level.minimum && play.hinted;
  return t(needsNoHint ? 'campaign-nextStarWithoutHint' : 'campaign-nextStar', {
    needed,
    moves: play.moves - needed,
  });
}
