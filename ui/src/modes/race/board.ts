import type { RaceView, RoundView } from '../../backend/types';
import { dotted, sentences, t } from '../../text';
import { task } from '../../text/board';
import { raceName } from '../../text/rivals';
import { movesAndTime } from '../../text/rounds';
import type { BoardUi } from '../mode';
import Lanes from './Lanes.svelte';
import Result from './Result.svelte';
import { gapSentence, standingSentence } from './wording';

const toBeat = ({ rival }: RaceView) => t('race-toBeat', movesAndTime(rival));

function prompt({ gap }: RaceView, { moves, puzzle }: RoundView): string | undefined {
  if (moves === 0) return sentences(task(puzzle), puzzle.rules === 'classic' && t('race-rule'));
  return gap ? gapSentence(gap, puzzle) : undefined;
}

export const board: BoardUi<RaceView> = {
  heading: (mode) => ({ title: raceName(mode.rival.name), detail: toBeat(mode) }),
  hour: (_, { disks }) => disks,
  Result,
  Standing: Lanes,
  intro: (mode) => dotted(raceName(mode.rival.name), toBeat(mode)),
  prompt,
  afterMove: ({ gap }, { puzzle }) => (gap?.isFresh ? gapSentence(gap, puzzle) : undefined),
  standing: standingSentence,
};
