import type { CampaignView } from '../../backend/types';
import { dotted, t } from '../../text';
import { puzzleName } from '../../text/board';
import type { ModeUi } from '../mode';
import Result from './Result.svelte';
import Score from './Score.svelte';
import Standing from './Standing.svelte';

export const campaign: ModeUi<CampaignView> = {
  heading: ({ level }, puzzle) => ({
    title: t('campaign-level', { level: level.level.number }),
    detail: dotted(t('campaign-title'), puzzleName(puzzle)),
  }),
  hour: ({ level }) => level.level.number,
  Result,
  reopen: () => ({ type: 'openCampaign' }),
  Figure: Score,
  Standing,
  hintNote: ({ hintCap }, marks) => (marks.hint ? '' : t('campaign-hintCap', { stars: hintCap })),
  restartLabel: () => t('campaign-restart'),
};
