import type { GameEvent, HintView, Illegal, Move, Movement, PuzzleView, RoundView } from '../backend/types';
import { disksOn, upTo } from '../board/position';
import { capital, count, dotted, list, number } from './format';

const SIDES = ['left', 'middle', 'right'];

/** "the left peg" on three pegs, so that a peg is never taken for a disk; otherwise "peg 4". */
export const pegName = (peg: number, pegs: number) =>
  pegs === 3 ? `the ${SIDES[peg - 1]} peg` : `peg ${peg}`;
const toSide = (peg: number) => `to the ${SIDES[peg - 1]}`;
const onSide = (peg: number) => `${peg === 2 ? 'in' : 'on'} the ${SIDES[peg - 1]}`;
const diskRange = (largest: number) => (largest === 1 ? 'disk 1' : `disks 1–${largest}`);

/** Why the smaller disks must gather where `next` is going. */
const reason = (link: Move, next: Move) =>
  `Disk ${link.disk} must go ${toSide(link.to)}, so ${diskRange(link.disk - 1)} ${link.disk === 2 ? 'waits' : 'gather'} ${onSide(next.to)}.`;

export function illegal(rule: Illegal, pegs: number): string {
  switch (rule.type) {
    case 'emptyPeg':
      return `${capital(pegName(rule.peg, pegs))} is empty.`;
    case 'tooBig':
      return `Disk ${rule.disk} is too big to sit on disk ${rule.onto}.`;
    case 'notNext':
      return `Disks go one way round: from ${pegName(rule.from, pegs)}, only to ${pegName(rule.next, pegs)}.`;
    case 'notNeighbour':
      return 'A disk can only move to a neighbouring peg.';
    case 'samePeg':
      return 'It ends on the peg it starts from.';
    case 'noSuchPeg':
      return `There are only ${pegs} pegs.`;
  }
}

export const MOVEMENTS: Record<Movement, string> = {
  classic: 'Classic',
  cyclic: 'Cyclic',
  adjacent: 'Adjacent',
};

export function puzzleName(puzzle: PuzzleView): string {
  const { disks, pegs, movement, usual } = puzzle;
  const variation = dotted(pegs !== 3 && `${pegs} pegs`, movement !== 'classic' && movement);
  return dotted(count(disks, 'disk'), !usual && (variation || 'custom'));
}

const goalPlaces = ({ goalPegs, pegs }: PuzzleView) =>
  goalPegs.length > 2
    ? 'any peg marked as a goal'
    : list(
        goalPegs.map((peg) => pegName(peg, pegs)),
        'or',
      );

function contents(disks: number[]): string {
  if (disks.length === 0) return 'empty';
  return disks.length === 1 ? `disk ${disks[0]}` : `disks ${disks.toReversed().join(', ')} from the top`;
}

const pegLabel = (peg: number, pegs: number, disks: number[], isGoal = false) =>
  `${capital(pegName(peg, pegs).replace('the ', ''))}${isGoal ? ', the goal' : ''}: ${contents(disks)}`;

export const board = {
  name: 'Board',
  goal: 'Goal',
  goalLabel: (peg: number, isNarrow: boolean) => (isNarrow ? `${peg} ★` : `${peg} · GOAL`),
  peg: pegLabel,
  read: (position: string, pegs: number) =>
    upTo(pegs)
      .map((peg) => `${pegLabel(peg, pegs, disksOn(position, peg))}.`)
      .join(' '),
};

const SPEEDS = ['Slow', 'Steady', 'Brisk', 'Fast', 'Top speed'];

export const play = {
  moves: 'Moves',
  ofMinimum: 'of a minimum of',
  time: 'Time',
  score: 'Score',
  speedBonus: (bonus: number) => `Speed +${bonus}`,
  tools: 'Tools',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  hintCap: (stars: number) => `${stars} stars at most`,
  solve: 'Solve',
  stop: 'Stop',
  step: 'Step',
  speed: 'Speed of Solve',
  speedName: (speed: number) => SPEEDS[speed] ?? '',
  solving: 'Solving.',
  stopped: (round: RoundView) => `Stopped after ${count(round.moves, 'move')}.`,
  pause: 'Pause',
  why: 'Why?',
  whyNext: 'Then?',
  whyDone: 'Got it',

  task({ puzzle }: RoundView): string {
    const rule = {
      classic: '',
      cyclic: ' Disks go one way round.',
      adjacent: ' Disks go one peg at a time.',
    }[puzzle.movement];
    return (
      (puzzle.goal ? 'Arrange the disks as in the goal.' : `Bring every disk to ${goalPlaces(puzzle)}.`) +
      rule
    );
  },

  hintSentence({ best, chain, movesLeft }: HintView, pegs: number): string {
    const [cause, move] = chain.slice(-2);
    if (chain.length === 0)
      return `Disk ${best.disk} to ${pegName(best.to, pegs)}. ${count(movesLeft, 'move')} left at best.`;
    const purpose =
      cause && move ? `to clear disk ${cause.disk}’s way ${toSide(cause.to)}` : 'where it belongs';
    return `Disk ${best.disk} ${toSide(best.to)}, ${purpose}.`;
  },

  /** One link of the chain of reasons. */
  link(chain: Move[], index: number): string {
    const [link, next] = chain.slice(index);
    if (!link) return '';
    return next
      ? reason(link, next)
      : `Disk ${link.disk} is free to go ${toSide(link.to)}. That is the move.`;
  },

  readOut({ position, puzzle, held, moves, minimum }: RoundView): string {
    const goal = puzzle.goal
      ? `The goal: ${board.read(puzzle.goal, puzzle.pegs)}`
      : `The goal is ${goalPlaces(puzzle)}.`;
    const hand = held ? ` Disk ${held} is in your hand.` : '';
    return `${board.read(position, puzzle.pegs)}${hand} ${count(moves, 'move')} made; the minimum is ${minimum}. ${goal}`;
  },

  /** What the message line shows, if anything. */
  shown(event: GameEvent, { puzzle }: RoundView): string | undefined {
    if (event.type === 'refused') return illegal(event.reason, puzzle.pegs);
    if (event.type === 'wrongPeg') return `A whole tower, but it has to go to ${goalPlaces(puzzle)}.`;
    if (event.type === 'broughtBack') return 'Your earlier round is back.';
    return undefined;
  },

  pickedUp: (disk: number) => `Picked up disk ${disk}.`,
  stepLimit: (most: number) => `A round holds ${number(most)} steps, and this one is full.`,

  /** What a screen reader hears besides the message line. The result announces itself. */
  heard(event: GameEvent, round: RoundView): string | undefined {
    const { pegs } = round.puzzle;
    switch (event.type) {
      case 'pickedUp':
        return play.pickedUp(event.disk);
      case 'putBack':
        return `Put disk ${event.disk} back.`;
      case 'moved': {
        const prefix = { player: '', undo: 'Undone. ', redo: 'Redone. ', solve: '' }[event.by];
        return `${prefix}Disk ${event.moved.disk} to ${pegName(event.moved.to, pegs)}.`;
      }
      case 'hinted':
        return round.hint
          ? `Hint, from ${pegName(round.hint.best.from, pegs)}: ${play.hintSentence(round.hint, pegs)}`
          : undefined;
      case 'stepLimit':
        return play.stepLimit(event.most);
      case 'restarted':
        return 'Restarted.';
      default:
        return play.shown(event, round);
    }
  },
};
