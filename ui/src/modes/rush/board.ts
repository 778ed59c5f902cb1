import type { RoundView, RushView } from '../../backend/types';
import { game } from '../../state/game.svelte';
import { dotted, sentences, t } from '../../text';
import { task } from '../../text/board';
import { raceName } from '../../text/rivals';
import type { BoardUi } from '../mode';
import Figures from './Figures.svelte';
import Tally from './Tally.svelte';
import Result from './Result.svelte';
import { slipCost, slipSentence } from './wording';

/** The sky changes once in this many puzzles. */
const PUZZLES_AN_HOUR = 5;

const numberOf = ({ solved, betweenPuzzles }: RushView) => (betweenPuzzles ? solved : solved + 1);

function heading(mode: RushView) {
  return mode.rival
    ? { title: raceName(mode.rival.name), detail: t('race-rushToBeat', mode.rival) }
    : { title: t('rush-title'), detail: t('rush-puzzle', { number: numberOf(mode) }) };
}

function prompt(mode: RushView, { puzzle, timeMs, running }: RoundView): string {
  if (mode.betweenPuzzles) return '';
  if (running || timeMs > 0) return task(puzzle);
  if (mode.droppedScore !== null) return sentences(task(puzzle), t('rush-canBringBack'));
  // A friend's link can be someone's first sight of Rush.
  return sentences(
    task(puzzle),
    mode.rival && mode.solved === 0 && t('race-rushRule'),
    mode.leftMs !== null && t('rush-start'),
  );
}

function afterMove(mode: RushView): string | undefined {
  if (mode.betweenPuzzles) return t('rush-heardSolved');
  return mode.slip ? sentences(slipCost(mode), slipSentence(mode.slip)) : undefined;
}

function standing({ solved, slips, leftMs }: RushView, { running }: RoundView): string {
  if (leftMs === null) return t('rush-heardUntimedStanding', { solved, slips });
  const passedMs = running ? performance.now() - game.receivedAt : 0;
  return t('rush-heardStanding', { solved, seconds: Math.ceil((leftMs - passedMs) / 1000) });
}

export const board: BoardUi<RushView> = {
  heading,
  intro: ({ rival, solved }) =>
    rival && solved === 0 ? dotted(raceName(rival.name), t('race-rushToBeat', rival)) : undefined,
  hour: (mode) => Math.ceil(numberOf(mode) / PUZZLES_AN_HOUR),
  Result,
  Figure: Figures,
  Standing: Tally,
  hidesClock: true,
  hasNoTools: true,
  coaching: () => ({ outlinesTower: true, flagsGoal: true }),
  prompt,
  correction: ({ slip }) => (slip ? slipSentence(slip) : undefined),
  penalty: ({ leftMs, slipCostMs }) =>
    leftMs === null ? undefined : t('rush-cost', { seconds: slipCostMs / 1000 }),
  teaches: true,
  afterMove,
  standing,
  restartLabel: () => t('rush-restart'),
  pauseButton: ({ solved }) =>
    solved > 0 ? { label: t('rush-end'), action: { type: 'end' }, testid: 'end-run' } : undefined,
  bringBackLabel: ({ droppedScore }) => t('rush-bringBack', { solved: droppedScore ?? 0 }),
};
