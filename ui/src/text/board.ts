// Chooses the messages about pegs, disks and moves, and gives them their values.
import { clauses, dotted, run, sentences, t, tell } from '.';
import { disksOn, upTo } from '../backend/stacks';
import type { Aim, HintView, Illegal, Move, PuzzleView, Stacks } from '../backend/types';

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

export function readPosition(stacks: Stacks): string {
  return sentences(
    ...stacks.map((disks, index) => t('board-readPeg', stackValues(index + 1, stacks.length, disks))),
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

/** "1–3" for disks in a row, and otherwise each of them. */
function diskRun(smallestFirst: number[]): string {
  const [first = 0, last = 0] = [smallestFirst[0], smallestFirst.at(-1)];
  const isRow = last > first && last - first === smallestFirst.length - 1;
  return isRow ? t('hint-diskRange', { first, last }) : run(smallestFirst.map(String));
}

function aimValues({ disk, to, smaller }: Aim, pegs: number) {
  const places = upTo(pegs)
    .map((peg) => ({ peg, disks: disksOn(smaller, peg).toReversed() }))
    .filter(({ disks }) => disks.length > 0)
    .sort((one, other) => Math.min(...one.disks) - Math.min(...other.disks))
    .map(({ peg, disks }) =>
      t('hint-place', { count: disks.length, disks: diskRun(disks), ...pegValues(peg, pegs) }),
    );
  const { peg: otherPeg, side: otherSide } = pegValues(to, pegs);
  return { larger: disk, otherPeg, otherSide, places: clauses(places) };
}

export function hintSentence({ best, chain, aims }: HintView, pegs: number): string {
  const { disk, to } = best;
  const move = { disk, ...pegValues(to, pegs) };
  const [aim] = aims;
  // Where this one move is all that the aim waits for, a plan would only repeat it.
  const cause = aim?.disk === 2 && disksOn(aim.smaller, to).length > 0 ? aim : chain.at(-2);
  if (cause) return t('hint-clears', { disk, larger: cause.disk, ...twoPegValues(to, cause.to, pegs) });
  if (aim && aim.disk !== disk) return t('hint-prepares', { ...move, ...aimValues(aim, pegs) });
  if (aim && aim.endsOn !== to) return t('hint-onItsWay', { disk, ...twoPegValues(to, aim.endsOn, pegs) });
  return t('hint-belongs', move);
}

/** The moves behind a hint, from the largest disk's down to its own. */
export function linksOf({ chain, aims }: HintView): Move[] {
  return chain.length > 0 ? chain : aims;
}

/** One link of a chain of reasons, on three classic pegs. */
export function linkSentence(chain: Move[], index: number): string {
  const [link, next] = chain.slice(index);
  if (!link) return '';
  if (!next) return t('hint-free', { disk: link.disk, ...pegValues(link.to, 3) });
  const values = { disk: link.disk, side: sideOf(link.to) };
  return t('hint-reason', { ...values, smaller: link.disk - 1, otherSide: sideOf(next.to) });
}

/** The same under any rule. */
export function reasonSentence({ best, chain, aims }: HintView, index: number, pegs: number): string {
  const aim = aims[index];
  if (!aim) return linkSentence(chain, index);
  if (aim.disk === best.disk) return t('hint-free', { disk: best.disk, ...pegValues(best.to, pegs) });
  return t('hint-aim', aimValues(aim, pegs));
}
