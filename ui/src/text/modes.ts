import type {
  CampaignCard,
  Clear,
  DailyCard,
  DayState,
  DayView,
  DroppedView,
  FreeCard,
  LevelScore,
  Marks,
  ModeView,
  NameFault,
  PuzzleView,
  RoundSummary,
  RoundView,
  Streak,
} from '../backend/types';
import { puzzleName } from './board';
import { learn } from './coach';
import { clock, count, countdown, date, dotted, fineClock, number, timeOfDay } from './format';

export const common = {
  product: 'Tower of Hanoi',
  back: 'Back',
  home: 'Home',
  close: 'Close',
  cancel: 'Cancel',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  newer: 'Newer',
  older: 'Older',
  page: (page: number, pages: number) => `${page} of ${number(pages)}`,
  stars: (stars: number) => `${stars} of 3 stars`,
  disks: 'Disks',
  moreDisks: 'One disk more',
  fewerDisks: 'One disk fewer',
  puzzle: puzzleName,

  heading(mode: ModeView, puzzle: PuzzleView): { title: string; detail: string } {
    switch (mode.type) {
      case 'free':
        return { title: 'Free play', detail: puzzleName(puzzle) };
      case 'campaign':
        return { title: `Level ${mode.level.level.number}`, detail: `Campaign · ${puzzleName(puzzle)}` };
      case 'daily': {
        const next =
          mode.day.number < mode.today
            ? `Daily ${mode.today} is open`
            : `Next in ${countdown(mode.nextInMs)}`;
        return { title: `Daily ${mode.day.number}`, detail: mode.counts ? next : 'Practice' };
      }
      case 'lesson':
        return {
          title: learn.lessons[mode.lesson.lesson - 1]?.title ?? '',
          detail: `Lesson ${mode.lesson.lesson} · ${mode.lesson.task} of ${mode.lesson.tasks}`,
        };
      case 'practice':
        return { title: 'Practice', detail: 'Nothing is recorded' };
    }
  },
};

const movesAndTime = ({ moves, timeMs }: RoundSummary) => `${count(moves, 'move')}, ${fineClock(timeMs)}`;
const hintCount = (hints: number) => (hints === 0 ? 'no hints' : count(hints, 'hint'));
const help = ({ hint, solve }: Marks) => (solve ? 'Solve' : hint ? 'a hint' : undefined);

export const home = {
  titleLines: ['Tower', 'of Hanoi'],
  tagline: 'Three pegs, one rule, since 1883.',
  menu: 'Menu',
  offer: 'New here? Learn in a minute',
  declineOffer: 'No lesson, thanks',
  play: 'Play',
  resume: 'Resume',
  free: 'Free play',
  freeStatus({ resumeMoves, best, puzzle }: FreeCard): string {
    if (resumeMoves !== null) return `${puzzleName(puzzle)} · ${count(resumeMoves, 'move')} so far`;
    return best ? `Your best: ${movesAndTime(best)}` : 'No score, no hurry';
  },
};

export const campaign = {
  title: 'Campaign',
  startOver: 'Start over',
  level: (level: number) => `Level ${level}`,
  status({ inProgress, level, stars, total, topScore }: CampaignCard): string {
    if (inProgress) return `Level ${level} of ${stars.length} · ${count(total, 'point')}`;
    return topScore === null ? `${stars.length} levels, scored` : `Top score: ${number(topScore)}`;
  },
  won: (level: number) => `Level ${level} complete`,
  starSum: ({ stars, level }: LevelScore) => `${count(stars, 'star')} × ${level.starPoints}`,
  bonus: 'Speed bonus',
  levelScore: 'This level',
  total: 'Total',
  nextStar({ nextStarMoves: moves, play, level }: LevelScore): string {
    if (moves === null) return 'The fewest moves possible.';
    if (play.moves <= moves) return 'The fewest moves possible. Without a hint, that is 3 stars.';
    const terms = moves === level.minimum && play.hinted ? ' and no hint' : '';
    return `The next star needed ${moves} moves${terms}: ${count(play.moves - moves, 'move')} fewer.`;
  },
  nextLevel: 'Next level',
  played: ({ play }: LevelScore) => `${count(play.moves, 'move')} in ${fineClock(play.timeMs)}.`,
  lastLevel: (score: LevelScore) =>
    `Level ${score.level.number}: ${campaign.starSum(score)} + ${score.bonus} for speed.`,
  finale: 'Campaign complete',
  outOf: (most: number) => `of ${number(most)} points`,
  columns: ['Level', 'Stars', 'Moves', 'Time', 'Score'],
  top: 'Top 5',
  missedTop: 'Not quite enough for the Top 5 this time.',
  noName: 'No name',
  yourName: 'Your name',
  saveName: 'Save',
  rename: (score: number) => `Change the name for ${count(score, 'point')}`,
  nameFault: (fault: NameFault) =>
    fault.type === 'tooLong'
      ? `A name has ${fault.most} characters at most.`
      : 'A name cannot hold tabs or line breaks.',
};

const clearLine = (clear: Clear, minimum: number) =>
  dotted(`${clear.moves}/${minimum} moves`, clock(clear.timeMs), hintCount(clear.hints));
const DAY_STATES: Record<DayState['type'], string> = {
  new: 'Not played',
  begun: 'Begun',
  cleared: 'Cleared',
  solutionSeen: 'Solution seen',
};

export const daily = {
  title: 'Daily',
  name: (day: number) => `Daily ${day}`,
  archive: 'Archive',
  more: 'Past puzzles',
  archiveNote: 'Past puzzles add nothing to a streak',
  streakUnit: '-day streak',
  state: ({ state }: DayView) => DAY_STATES[state.type],
  status({ state, minimum }: DayView): string {
    if (state.type === 'cleared') return `Cleared in ${count(state.clear.moves, 'move')}`;
    return state.type === 'solutionSeen' ? DAY_STATES.solutionSeen : `${minimum} moves at best`;
  },
  result: ({ state, minimum }: DayView) =>
    state.type === 'cleared' ? clearLine(state.clear, minimum) : DAY_STATES[state.type],
  next: ({ nextInMs, nextAt }: DailyCard) => `Next in ${countdown(nextInMs)}, at ${timeOfDay(nextAt)}`,
  finish: (day: number) => `Finish Daily ${day}: it still counts`,
  practise: 'Practise',
  share: 'Share',
  shared: (day: DayView) => `${common.product} · Daily ${day.number}\n${daily.result(day)}`,
  streak: ({ current, best }: Streak) => `Streak ${current} · best ${best}`,
  won: ({ state, number }: DayView, counts: boolean) =>
    counts && state.type === 'cleared' ? `Daily ${number} cleared` : 'Solved',
  verdict({ state, minimum }: DayView, counts: boolean): string {
    if (state.type !== 'cleared') return 'The solution was seen, so this is not a clear.';
    if (!counts) return `That was practice. The day’s result stands: ${clearLine(state.clear, minimum)}.`;
    return `With ${hintCount(state.clear.hints)}.${state.clear.onTime ? '' : ' A past puzzle adds nothing to the streak.'}`;
  },
  revealTitle: 'Show the solution?',
  revealBody:
    'This daily will be marked “solution seen” for good. It can no longer be cleared or add to your streak.',
  reveal: 'Show it',
};

export const pause = {
  title: 'Paused',
  resume: 'Resume',
  restart: ({ mode }: RoundView) => (mode.type === 'campaign' ? 'Restart level' : 'Restart'),
  bringBack: ({ level, puzzle, moves }: DroppedView) =>
    `Bring back ${level ? `level ${level}` : puzzleName(puzzle)}, ${count(moves, 'move')} in`,
};

export const result = {
  title: ({ moves, minimum, marks }: RoundView) => (moves === minimum && !help(marks) ? 'Perfect' : 'Solved'),
  moves: 'Moves',
  minimum: 'Minimum',
  time: 'Time',
  best(marks: Marks, isNew: boolean, earlier: RoundSummary | null): string {
    if (help(marks)) return `You used ${help(marks)}, so this does not count as a personal best.`;
    if (isNew)
      return earlier ? `A new personal best, beating ${movesAndTime(earlier)}.` : 'A new personal best.';
    return earlier ? `Your best is ${movesAndTime(earlier)}.` : '';
  },
  more: (disks: number) => `Try ${disks} disks`,
  again: 'Play again',

  review: 'Review',
};

function origin({ origin, puzzle }: RoundSummary): string {
  if (origin === 'free') return puzzleName(puzzle);
  return 'level' in origin ? `Level ${origin.level}` : `Daily ${origin.daily}`;
}

export const records = {
  title: 'Records',
  noScores: 'Finish all six levels of the campaign to enter the Top 5.',
  stars: 'Best stars',
  noStars: 'Win a campaign level to earn its stars.',
  bests: 'Personal bests',
  noBests: 'Win in free play, without Hint or Solve, to set one.',
  dailies: 'Daily results',
  noDailies: 'Clear today’s daily to start a streak.',
  dailyTotals: (streak: Streak, clears: number) => `${daily.streak(streak)} · ${count(clears, 'clear')}`,
  progress: 'Progress',
  noProgress: 'Finish one puzzle twice to see your progress on it.',
  chartedPuzzle: 'Puzzle to chart',
  charted: ({ disks, usual, code }: PuzzleView) => dotted(count(disks, 'disk'), !usual && `code ${code}`),
  measure: 'Measure',
  measures: { moves: 'Moves', time: 'Time', pace: 'Moves a second' },
  trend: (measure: string, rounds: number, first: string, last: string) =>
    `${measure} over ${count(rounds, 'round')}: ${first} at first, ${last} in the latest.`,
  history: 'History',
  noHistory: 'Every round you finish appears here.',
  round: origin,
  when: (round: RoundSummary) =>
    dotted(date(round.finishedAt), help(round.marks) && `with ${help(round.marks)}`),
  figures: ({ moves, minimum, timeMs }: RoundSummary) =>
    dotted(
      `${number(moves)}/${number(minimum)} moves`,
      fineClock(timeMs),
      timeMs > 0 && `${((moves * 1000) / timeMs).toFixed(1)} a second`,
    ),
  reviewOf: (round: RoundSummary) => `Review ${origin(round)}, ${date(round.finishedAt)}`,
};
