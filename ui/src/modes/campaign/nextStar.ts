import type { CampaignView } from '../../backend/types';
import { t } from '../../text';

/** How to win one star more than the level's result has. */
export function nextStar({ level: { nextStarMoves: moves, play, stars }, hintCap }: CampaignView): string {
  if (moves === null) return t('campaign-fewest');
  if (play.hinted && stars === hintCap) return t('campaign-hintStays', { stars });
  return t('campaign-nextStar', { moves, stars: stars + 1 });
}
