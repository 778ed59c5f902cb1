import type { CampaignView, DroppedView } from '../../backend/types';
import { dotted, t } from '../../text';
import { puzzleName } from '../../text/board';
import type { BoardUi } from '../mode';
import Result from './Result.svelte';
import Score from './Score.svelte';
import Standing from './Standing.svelte';

function bringBackLabel(_: CampaignView, dropped: DroppedView): string {
  const [level, moves] = [dropped.level ?? 1, dropped.moves];
  if (level > 1 && moves === 0) return t('pause-bringBackResult', { level: level - 1 });
  return t('pause-bringBackLevel', { level, moves });
}

/** Extra moves can be undone and a hint cannot, so the first one always asks. */
function hintQuestion({ hintCap: stars, level }: CampaignView) {
  if (level.play.hinted) return undefined;
  return {
    title: t('campaign-hintTitle'),
    body: t('campaign-hintCap', { stars }),
    yes: t('campaign-hintYes'),
  };
}

export const board: BoardUi<CampaignView> = {
  heading: ({ level }, puzzle) => ({
    title: t('campaign-level', { level: level.level.number }),
    detail: dotted(t('campaign-title'), puzzleName(puzzle)),
  }),
  hour: ({ level }) => level.level.number,
  Result,
  Figure: Score,
  Standing,
  hintQuestion,
  restartLabel: () => t('campaign-restart'),
  bringBackLabel,
};
