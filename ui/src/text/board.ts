// Chooses the messages about pegs, disks and moves, and gives them their values.
import { dotted, sentences, t, tell } from '.';
import { disksOn, upTo } from '../backend/position';
import type { HintView, Illegal, Move, PuzzleView } from '../backend/types';
import { run } from './format';

/** Of three pegs. */
export function sideOf(peg: number): 'left' | 'middle' | 'right' {
  if (peg === 1) return 'left';
  return peg === 2 ? 'middle' : 'right';
}

export function pegValues(peg: number, pegs: number) {
  return { peg, side: pegs === 3 ? sideOf(peg) : ('numbered' as const) };
}

function twoPegValues(first: number, second: number, pegs: number) {
  const other = pegValues(second, pegs);
  return { ...pegValues(first, pegs), otherPeg: other.peg, otherSide: other.side };
}

export function goalValues({ goalPegs, pegs }: PuzzleView) {
  const [first = pegs, second = first] = goalPegs;
  return { goals: goalPegs.length, ...twoPegValues(first, second, pegs) };
}

function stackValues(peg: number, pegs: number, disks: number[]) {
  return { ...pegValues(peg, pegs), count: disks.length, disks: run(disks.toReversed().map(String)) };
}

export function pegLabel(peg: number, pegs: number, disks: number[], isGoal = false): string {
  return t(isGoal ? 'board-goalPeg' : 'board-peg', stackValues(peg, pegs, disks));
}

export function readPosition(position: string, pegs: number): string {
  return sentences(
    ...upTo(pegs).map((peg) => t('board-readPeg', stackValues(peg, pegs, disksOn(position, peg)))),
  );
}

export function puzzleName({ disks, pegs, movement, usual }: PuzzleView): string {
  const variation = dotted(
    pegs !== 3 && t('puzzle-pegs', { pegs }),
    movement !== 'classic' && t(`puzzle-${movement}`),
  );
  return dotted(t('puzzle-disks', { disks }), !usual && (variation || t('puzzle-custom')));
}

export function task(puzzle: PuzzleView): string {
  return sentences(
    puzzle.goal ? t('task-pattern') : t('task-tower', goalValues(puzzle)),
    puzzle.movement !== 'classic' && t(`task-${puzzle.movement}`),
  );
}

export function illegal(rule: Illegal, pegs: number): string {
  if (rule.type === 'emptyPeg') return t('illegal-emptyPeg', pegValues(rule.peg, pegs));
  if (rule.type === 'notNext') return t('illegal-notNext', twoPegValues(rule.from, rule.next, pegs));
  return tell('illegal', { ...rule, pegs });
}

export function hintSentence({ best, chain, movesLeft }: HintView, pegs: number): string {
  const { disk, to } = best;
  if (chain.length === 0) return t('hint-plain', { disk, ...pegValues(to, pegs), moves: movesLeft });
  const cause = chain.at(-2);
  if (!cause) return t('hint-belongs', { disk, side: sideOf(to) });
  return t('hint-clears', { disk, side: sideOf(to), larger: cause.disk, otherSide: sideOf(cause.to) });
}

/** One link of a hint's chain of reasons. */
export function linkSentence(chain: Move[], index: number): string {
  const [link, next] = chain.slice(index);
  if (!link) return '';
  const values = { disk: link.disk, side: sideOf(link.to) };
  if (!next) return t('hint-free', values);
  return t('hint-reason', { ...values, smaller: link.disk - 1, otherSide: sideOf(next.to) });
}
