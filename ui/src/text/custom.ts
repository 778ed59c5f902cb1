import type { CodeFault, Draft, ListFault, Verdict } from '../backend/types';
import { MOVEMENTS, illegal } from './board';
import { count, fineClock, list, number } from './format';

function codeFault(fault: CodeFault): string {
  switch (fault.type) {
    case 'noStart':
      return 'A code needs a start position, such as 11111.';
    case 'noGoal':
      return 'After the dash comes a goal: a position, or “any”.';
    case 'tooLong':
      return `A code has ${fault.most} characters at most.`;
    case 'unknownOption':
      return `“${fault.option}” is not an option. They are 4pegs, 5pegs, cyclic and adjacent.`;
    case 'conflictingOption':
      return `“${fault.option}” contradicts an earlier option.`;
    case 'notAPeg':
      return `Character ${fault.at}, “${fault.character}”, is not a peg. Use 1 to ${fault.pegs}, or A to ${'ABCDE'[fault.pegs - 1]}.`;
    case 'tooManyDisks':
      return `That is ${fault.disks} disks; these rules allow ${fault.most} at most.`;
    case 'goalLength':
      return `The start has ${count(fault.start, 'disk')} and the goal has ${fault.goal}.`;
    case 'startsSolved':
      return 'That puzzle starts solved.';
  }
}

export const custom = {
  title: 'Custom',
  pegs: 'Pegs',
  movement: 'Movement',
  movements: MOVEMENTS,
  movementNotes: {
    classic: 'To any peg.',
    cyclic: 'One peg to the right; the last wraps round to the first.',
    adjacent: 'To a neighbouring peg only.',
  },
  side: 'Edit',
  sides: { start: 'Start', goal: 'Goal' },
  dragHint: 'Drag any disk to any peg.',
  anyPegHint: 'The whole tower, on any peg marked as a goal.',
  presets: { startTower: 'Tower', scatter: 'Scatter', goalLastPeg: 'Last peg', goalAnyPeg: 'Any peg' },
  minimum: ({ minimum }: Draft) => (minimum === 0 ? 'It starts solved' : `${count(minimum, 'move')} at best`),
  best: ({ best }: Draft) =>
    best ? `Your best: ${count(best.moves, 'move')}, ${fineClock(best.timeMs)}` : '',
  play: 'Play',
  copyCode: 'Copy the code',
  codeField: 'Have a code?',
  codeExample: '4pegs:11111',
  codeFault,
};

export const check = {
  title: 'Check a solution',
  field: 'One move a line',
  example: 'A -> C\n1-2\nMove disk 1 from C to B',
  longFile: 'The list is too long to show here.',
  open: 'Open a file',
  run: 'Check',
  verdict({ solved, mistake, review: { moves, minimum } }: Verdict): string {
    if (mistake) return `Wrong at line ${number(mistake.line)}`;
    return !solved ? 'Not solved' : moves === minimum ? 'Solved in the minimum' : 'Solved';
  },
  detail({ solved, mistake, review: { moves, minimum, movesLeft, puzzle } }: Verdict): string {
    if (!mistake) {
      const made = count(moves, solved ? 'move' : 'legal move');
      return solved
        ? `${made}; the minimum is ${number(minimum)}.`
        : `${made}, and ${number(movesLeft.at(-1) ?? 0)} still to go.`;
    }
    const { reason } = mistake;
    const start = `Move ${number(mistake.number)}:`;
    if (reason.type === 'illegal') return `${start} ${illegal(reason.rule, puzzle.pegs)}`;
    return reason.type === 'wrongDisk'
      ? `${start} It names disk ${reason.named}, but disk ${reason.top} is on top.`
      : `${start} The puzzle was already solved.`;
  },
  assumptions({ countedFrom, skippedLines, skippedCount, review }: Verdict): string {
    const more = skippedCount - skippedLines.length;
    const lines = list([...skippedLines, ...(more > 0 ? [`${number(more)} more`] : [])]);
    return [
      `Puzzle ${review.puzzle.code}.`,
      countedFrom === null ? '' : `Pegs were taken to count from ${countedFrom}.`,
      skippedCount === 0 ? '' : `No move was read on ${skippedCount === 1 ? 'line' : 'lines'} ${lines}.`,
    ].join(' ');
  },
  fault(fault: ListFault): string {
    switch (fault.type) {
      case 'tooLarge':
        return `That is over the limit of ${fault.mostMib} MiB.`;
      case 'tooManyMoves':
        return `That is over the limit of ${number(fault.most)} moves.`;
      case 'noMoves':
        return `${fault.text ? `“${fault.text}” is not a move, and no other line is.` : 'No moves were found.'} Write one on each line, such as 1-3 or A->C.`;
      case 'unreadable':
        return `Line ${number(fault.line)} is not a move: “${fault.text}”.`;
      case 'puzzle':
        return codeFault(fault.fault);
      case 'mixedCounting':
        return `Line ${fault.zeroLine} has a peg 0 and line ${fault.lastLine} a peg ${fault.last}, so the pegs count from neither 0 nor 1.`;
      case 'eitherCounting':
        return 'These moves are legal whether pegs count from 0 or from 1, and mean different things. Use letters for the pegs.';
      case 'noMiddle':
        return `Line ${fault.line} names the middle peg, which is unclear with ${fault.pegs} pegs. Use numbers or letters.`;
    }
  },
};
