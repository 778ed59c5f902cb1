// Chooses the messages about pegs, disks and moves, and gives them their values.
import { dotted, run, sentences, t, tell } from '.';
import { disksOn, isMagnet, kindOf, pegOf, sizeOf, upTo } from '../backend/stacks';
import { list } from './format';
import type { Aim, Arrival, Disk, HintView, Illegal, Move, PuzzleView, Stacks } from '../backend/types';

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

/** Its number, with which twin it is or which way up. */
export function fullName(disk: Disk): string | number {
  const [size, kind] = [sizeOf(disk), kindOf(disk)];
  return kind === 'plain' || kind === 'eitherUp' ? size : t(`disk-${kind}`, { size });
}

/** Enough to tell it from every other disk. */
export function shortName(disk: Disk): string | number {
  return isMagnet(disk) ? sizeOf(disk) : fullName(disk);
}

/** "Disk 3", or "Pair 3" of twins. */
export function sizeName(size: number, arePairs: boolean): string {
  return t(arePairs ? 'square-pair' : 'square-disk', { size });
}

/** Only the top magnet is told with its side, since the whole stack shares it. */
function stackValues(peg: number, pegs: number, disks: Disk[]) {
  const names = disks
    .toReversed()
    .map((disk, depth) => String(depth === 0 ? fullName(disk) : shortName(disk)));
  return { ...pegValues(peg, pegs), count: disks.length, disks: run(names) };
}

export function pegLabel(peg: number, pegs: number, disks: Disk[], isGoal = false): string {
  return t(isGoal ? 'board-goalPeg' : 'board-peg', stackValues(peg, pegs, disks));
}

export function readPosition(stacks: Stacks): string {
  return sentences(
    ...stacks.map((disks, index) => t('board-readPeg', stackValues(index + 1, stacks.length, disks))),
  );
}

export function puzzleName({ disks, pegs, rules, usual }: PuzzleView): string {
  const variation = dotted(
    pegs !== 3 && t('puzzle-pegs', { pegs }),
    rules !== 'classic' && t(`puzzle-${rules}`),
  );
  return dotted(t('puzzle-disks', { disks }), !usual && (variation || t('puzzle-custom')));
}

/** The size rule goes with the smallest towers, which is where a newcomer begins. */
export function ruleOf({ rules, disks, start, goal }: PuzzleView): string | false {
  const isSmallTower = disks <= 3 && !goal && disksOn(start, 1).length === disks;
  return (rules !== 'classic' || isSmallTower) && t(`task-${rules}`);
}

export function task(puzzle: PuzzleView): string {
  return sentences(puzzle.goal ? t('task-pattern') : t('task-tower', goalValues(puzzle)), ruleOf(puzzle));
}

export function illegal(rule: Illegal, pegs: number): string {
  if (rule.type === 'emptyPeg') return t('illegal-emptyPeg', pegValues(rule.peg, pegs));
  if (rule.type === 'notNext') return t('illegal-notNext', twoPegValues(rule.from, rule.next, pegs));
  if (rule.type === 'likeSides') return t(rule.arePlus ? 'illegal-twoPlus' : 'illegal-twoMinus');
  return tell('illegal', { ...rule, pegs });
}

/** "1–3" for disks in a row, and otherwise each of them. */
function diskRun(smallestFirst: Disk[], among: Stacks): string {
  const sizes = smallestFirst.map(sizeOf);
  const [first = 0, last = 0] = [sizes[0], sizes.at(-1)];
  const between = among.flat().filter((disk) => sizeOf(disk) >= first && sizeOf(disk) <= last);
  const isRow = last > first && between.length === sizes.length;
  return isRow
    ? t('hint-diskRange', { first, last })
    : run(smallestFirst.map((disk) => String(shortName(disk))));
}

function aimValues({ lands, to, smaller }: Aim, pegs: number) {
  const places = upTo(pegs)
    .map((peg) => ({ peg, disks: disksOn(smaller, peg).toReversed() }))
    .filter(({ disks }) => disks.length > 0)
    .sort((one, other) => Math.min(...one.disks.map(sizeOf)) - Math.min(...other.disks.map(sizeOf)))
    .map(({ peg, disks }) =>
      t('hint-place', { count: disks.length, disks: diskRun(disks, smaller), ...pegValues(peg, pegs) }),
    );
  const { peg: otherPeg, side: otherSide } = pegValues(to, pegs);
  return { larger: shortName(lands), otherPeg, otherSide, places: list(places) };
}

function arrivalSentence({ top: disk, peg, moves }: Arrival, pegs: number): string {
  const [size, top] = [sizeOf(disk), kindOf(disk)];
  if (top === 'plain' || top === 'eitherUp') return '';
  if (moves === null) return t('arrival-atTheGoal', { size, top });
  return sentences(
    t('arrival-onTheWay', { size, top, ...pegValues(peg, pegs) }),
    moves > 1 && t('arrival-moves', { moves }),
  );
}

/** The reason for twins or magnets is how a disk has to arrive. Where the other disks go is left to Why. */
function toyHintSentence({ best, lands, aims, arrival }: HintView, pegs: number): string {
  const move = { disk: shortName(lands), ...pegValues(best.to, pegs) };
  const larger = arrival?.moves ? undefined : aims.at(-2)?.disk;
  if (!larger && !arrival && aims[0]?.endsOn === best.to) return t('hint-belongs', move);
  return sentences(
    larger ? t('hint-makesRoom', { ...move, larger }) : t('hint-move', move),
    arrival && arrivalSentence(arrival, pegs),
  );
}

export function hintSentence(hint: HintView, pegs: number): string {
  if (kindOf(hint.lands) !== 'plain') return toyHintSentence(hint, pegs);
  const { best, chain, aims } = hint;
  const { disk, to } = best;
  const move = { disk, ...pegValues(to, pegs) };
  const [aim] = aims;
  // Disk 2 waits for disk 1 alone, which this move puts out of the way.
  const cause = aim?.disk === 2 && disksOn(aim.smaller, to).length > 0 ? aim : chain.at(-2);
  if (cause) return t('hint-clears', { disk, larger: cause.disk, ...twoPegValues(to, cause.to, pegs) });
  if (aim?.disk === 2 && disk === 1) {
    const end = pegValues(pegOf(aim.smaller, disk), pegs);
    return sentences(t('hint-walks', { disk, larger: aim.disk, ...end }), t('hint-firstStep', move));
  }
  if (aim && aim.disk !== disk) return t('hint-makesRoom', { ...move, larger: aim.disk });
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
export function reasonSentence({ best, lands, chain, aims }: HintView, index: number, pegs: number): string {
  const aim = aims[index];
  if (!aim) return linkSentence(chain, index);
  if (aim.disk === best.disk) return t('hint-free', { disk: shortName(lands), ...pegValues(best.to, pegs) });
  return t('hint-aim', aimValues(aim, pegs));
}
