import type {
  Call,
  Detour,
  Legend,
  LessonView,
  NumberFault,
  Review,
  Span,
  Statement,
  Stretch,
} from '../backend/types';
import { movedDisk, pegOf } from '../board/position';
import { pegName } from './board';
import { count, dotted, list, number, seconds } from './format';

const SIDES = ['', 'left', 'middle', 'right'];
const moveRange = ({ start, length }: Detour | Stretch) =>
  length === 1 ? `Move ${number(start + 1)}` : `Moves ${number(start + 1)}–${number(start + length)}`;

export const review = {
  title: 'Review',
  summary({ moves, minimum, movesLeft }: Review): string {
    const over = moves - minimum;
    const verdict =
      movesLeft.at(-1) !== 0 ? 'not solved' : over === 0 ? 'the minimum' : `${number(over)} too many`;
    return `${count(moves, 'move')} · ${verdict}`;
  },
  copyMoves: 'Copy the moves',
  show: 'Show',
  views: { board: 'Board', map: 'Map' },
  scrubber: 'Moves made',
  play: 'Play',
  pause: 'Pause',
  previous: 'Previous move',
  next: 'Next move',
  stop({ positions, movesLeft, thinkMs, puzzle }: Review, stop: number): string {
    const [before, after = '', ms] = [positions[stop - 1], positions[stop], thinkMs[stop - 1]];
    const disk = before && movedDisk(before, after);
    const made = disk
      ? `${number(stop)}. Disk ${disk} to ${pegName(pegOf(after, disk), puzzle.pegs).replace(/^the (\w+) peg/, '$1')}`
      : 'The start';
    return `${made}\n${dotted(`${number(movesLeft[stop] ?? 0)} to go`, ms !== undefined && `took ${seconds(ms)}`)}`;
  },
  movesLeft: 'Moves left',
  thinking: 'Thinking time',
  chart: ({ minimum, moves, movesLeft, detours }: Review) =>
    `Moves left against moves made: from ${minimum} to ${movesLeft.at(-1)} over ${count(moves, 'move')}, with ${count(detours.length, 'detour')}.`,
  map: ({ detours }: Review) =>
    `A map of every position. Your path ${detours.length === 0 ? 'keeps to a shortest one' : `has ${count(detours.length, 'detour')}, listed on this screen`}.`,
  legs: { shortest: 'Shortest', detour: 'Detour', back: 'Way back' },
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  detours: 'Detours',
  detour: (detour: Detour) => `${moveRange(detour)} went astray`,
  cost: ({ cost }: Detour) => `+${number(cost)}`,
  challenge: ({ cost }: Detour) => `That cost ${count(cost, 'move')}. Find a better move.`,
  more: (hidden: number) => `Show more (${number(hidden)})`,
  tryIt: 'Try from here',
  showMe: 'Show me',
  perfect: 'Not a move wasted',
  perfectBody: 'Nobody can do it in fewer.',
  soFar: 'Every move so far is a best one.',
  slowest: 'Where the time went',
  stretch: (stretch: Stretch) => `${moveRange(stretch)} · ${seconds(stretch.timeMs)}`,
  practice(found: boolean | null): string {
    if (found === null) return 'Find the better move.';
    return found
      ? 'That is the better move. Play on, or go back to the review.'
      : 'That one costs moves too. Undo, and look again.';
  },
  practiceAgain: 'Try again',
  backToReview: 'Back to the review',
};

interface Lesson {
  title: string;
  about: string;
  /** For each task, what to do and what it showed. */
  tasks: [ask: string, learnt: string][];
}

const lessons: Lesson[] = [
  {
    title: 'The rules',
    about: 'Two disks, then three',
    tasks: [
      [
        'Bring both disks to the right peg. Tap a peg to pick up, and another to drop.',
        'One disk at a time, and never a big one on a small one. That is all.',
      ],
      [
        'Now three. Park the top two in the middle, so that disk 3 can cross.',
        'The largest disk crosses only when the rest are out of its way.',
      ],
    ],
  },
  {
    title: 'Blocks',
    about: 'Why each disk doubles the work',
    tasks: [
      [
        'See disks 1–3 as one block. Move it to the middle peg.',
        'A block of three takes 7 moves, wherever it goes.',
      ],
      ['The way is clear. Move disk 4.', 'That is the only move it ever needs.'],
      [
        'Move the same block again, onto disk 4.',
        'Block, disk, block: 7 + 1 + 7 = 15. Each disk doubles the work and adds one.',
      ],
      [
        'Block, disk, block, without a wasted move. Start with disk 1 to the middle.',
        'Any tower is a smaller tower moved twice.',
      ],
    ],
  },
  {
    title: 'The rhythm',
    about: 'Never think about a full tower again',
    tasks: [
      [
        'Disk 1 moves every other turn, always the same way round.',
        'With an odd number of disks, disk 1 starts by going right.',
      ],
      [
        'With an even number of disks, it circles the other way.',
        'Even: to the middle first. Odd: to the right first.',
      ],
      [
        'Five disks, on your own. Odd or even?',
        'That rhythm solves eight disks, or sixty-four, without a wasted move.',
      ],
    ],
  },
  {
    title: 'Scattered disks',
    about: 'Largest disk first',
    tasks: [
      [
        'The rhythm fails here. Reason from the largest disk down.',
        'Where must the largest go? The rest gather on the third peg. Repeat.',
      ],
      [
        'Your turn. Where must disk 5 go, and so where must disk 4?',
        'That works from any position: the daily, or a game gone wrong.',
      ],
    ],
  },
  {
    title: 'Recursion',
    about: 'The whole solution in five lines',
    tasks: [
      [
        'Press Step, and watch the function call itself.',
        'Each call hands a smaller tower to another, until none is left.',
      ],
      [
        'You are the computer. Make the move that the newest call asks for.',
        'Five lines solve any tower. That is recursion.',
      ],
    ],
  },
];

const taskOf = ({ lesson, task }: LessonView) => lessons[lesson - 1]?.tasks[task - 1] ?? ['', ''];

export const learn = {
  title: 'Learn',
  lessons,
  done: 'Done',
  prompt(lesson: LessonView, moves: number): string {
    if (lesson.astray) return 'That move was not needed. Undo it.';
    if (lesson.guide?.type !== 'rhythm' || moves === 0) return taskOf(lesson)[0];
    return lesson.guide.smallestNext
      ? 'Now move disk 1.'
      : 'Now make the only move that leaves disk 1 alone.';
  },
  /** The guide in words, for a screen reader. */
  afterMove(lesson: LessonView, moves: number): string {
    const { guide, astray } = lesson;
    const newest = guide?.type === 'stack' ? guide.calls.at(-1) : undefined;
    if (astray || guide?.type === 'rhythm') return learn.prompt(lesson, moves);
    return newest ? `${learn.call(newest)}: ${learn.doing(newest)}.` : '';
  },
  verdict: ({ passed, task, tasks, lesson }: LessonView) =>
    !passed ? 'Nearly' : task === tasks ? `Lesson ${lesson} done` : 'Well done',
  learnt: (lesson: LessonView) => (lesson.passed ? taskOf(lesson)[1] : 'This one asks for no wasted moves.'),
  next: ({ passed, task, tasks, hasNext }: LessonView) =>
    !passed ? 'Try again' : task < tasks ? 'Continue' : hasNext ? 'Next lesson' : 'Finish',
  toLessons: 'Stop here',
  circuit: (pegs: number[]) => `Disk 1: ${[...pegs, pegs[0] ?? 1].map((peg) => SIDES[peg]).join(' → ')}`,
  program: [
    { code: 'def move(n, src, dst, via):' },
    { code: '  if n == 0: return' },
    { code: '  move(n-1, src, via, dst)', at: 'clear' },
    { code: '  carry(n, src, dst)', at: 'carry' },
    { code: '  move(n-1, via, dst, src)', at: 'follow' },
  ] satisfies { code: string; at?: Statement }[],
  callStack: 'Call stack',
  call: ({ disks, from, to }: Call) => `move(${disks}, ${SIDES[from]}, ${SIDES[to]})`,
  doing: ({ at, disks }: Call) =>
    ({ clear: 'clearing the way', carry: `carry disk ${disks}`, follow: 'stacking back' })[at],
};

function span({ years, days, hours, minutes, seconds }: Span): string {
  const units = [
    [years, 'year'],
    [days, 'day'],
    [hours, 'hour'],
    [minutes, 'minute'],
    [seconds, 'second'],
  ] as const;
  const parts = units.filter(([value]) => value > 0).map(([value, unit]) => count(value, unit));
  return parts.length > 0 ? list(parts.slice(0, 2)) : 'no time';
}

export const legend = {
  title: 'The legend',
  about: '64 golden disks',
  open: 'See the 64 disks',
  field: 'Move number',
  scrubber: 'Moves made, doubling with each step',
  start: 'The start',
  priests: 'The priests today',
  end: 'The end',
  takes: ({ takes }: Legend) => span(takes),
  pace: 'At one move a second',
  moved({ number: made, last, priests, disksMoved }: Legend): string {
    if (made === last) return 'The tower stands on the right, and the world ends.';
    const moved =
      disksMoved === 0
        ? 'No disk has moved yet.'
        : `${disksMoved} of the 64 disks ${disksMoved === 1 ? 'has' : 'have'} moved.`;
    return made === priests ? `Priests who began in 1883 are here now. ${moved}` : moved;
  },
  picture: (counts: number[]) =>
    counts.map((disks, index) => `${count(disks, 'disk')} on ${pegName(index + 1, 3)}`).join(', '),
  fault(fault: NumberFault): string {
    if (fault.type === 'empty') return 'Type the number of a move.';
    return fault.type === 'tooLarge'
      ? `The last move is ${number(fault.most)}.`
      : `“${fault.character}” is not part of a whole number.`;
  },
};
