// Words the verdict on a list of moves.
import type { Assumed, Instead, ListFault, Mistake, Verdict } from '../../backend/checker';
import { run, sentences, t, tell } from '../../text';
import { goalValues, illegal } from '../../text/board';
import { list } from '../../text/format';

export function headline({ solved, mistake, instead, review }: Verdict): string {
  if (instead) return t('grade-otherPuzzle');
  if (mistake) return t('verdict-wrong', mistake);
  if (!solved) return t('grade-unfinished');
  return t(review.perfect ? 'grade-perfect' : 'grade-solved');
}

export function mistakeSentence({ number, reason }: Mistake, pegs: number): string {
  return reason.type === 'illegal'
    ? t('mistake-illegal', { number, rule: illegal(reason.rule, pegs) })
    : tell('mistake', { ...reason, number });
}

export function insteadSentence({ puzzle, from, perfect }: Instead): string {
  const values = { ...puzzle, ...goalValues(puzzle), kind: perfect ? 'perfect' : 'longer' } as const;
  return from === 1 && !puzzle.goal ? t('verdict-otherTower', values) : t('verdict-otherPuzzle', values);
}

export function detail({ solved, mistake, instead, review }: Verdict): string {
  if (instead) return insteadSentence(instead);
  if (mistake) return mistakeSentence(mistake, review.puzzle.pegs);
  if (solved) return t('verdict-solvedDetail', review);
  return t('verdict-unsolvedDetail', { moves: review.moves, left: review.movesLeft.at(-1) ?? 0 });
}

function skipped({ skippedLines, skippedCount: count }: Verdict): string {
  // With their thousands grouped, the lines of a list could not be told apart.
  const lines = skippedLines.map(String);
  if (count > lines.length)
    return t('verdict-skippedMany', { lines: run(lines), more: count - lines.length });
  return count > 0 ? t('verdict-skipped', { count, lines: list(lines) }) : '';
}

/** The assumptions that may have let a wrong list pass. */
export function caveats({ areNamesGuessed, isTargetFirst, diskNumbers }: Assumed): string {
  return sentences(
    areNamesGuessed && t('verdict-namesGuessed'),
    isTargetFirst && t('verdict-targetFirst'),
    diskNumbers === 'notRead' && t('diskNumbers-notRead'),
  );
}

export function assumptions(verdict: Verdict): string {
  const { form, pegNames, isTargetFirst, diskNumbers } = verdict.assumed;
  return sentences(
    t('verdict-puzzle', verdict.review.puzzle),
    form !== 'moves' && t(`listForm-${form}`),
    pegNames.length > 0 && t('verdict-names', { names: run(pegNames.map((name) => name ?? '–')) }),
    verdict.countedFrom !== null && t('verdict-countedFrom', { first: verdict.countedFrom }),
    isTargetFirst === false && t('verdict-sourceFirst'),
    diskNumbers && diskNumbers !== 'notRead' && t(`diskNumbers-${diskNumbers}`),
    skipped(verdict),
  );
}

export function listFault(fault: ListFault): string {
  if (fault.type === 'puzzle') return tell('codeFault', fault.fault);
  if (fault.type !== 'noMoves') return tell('listFault', fault);
  return fault.text ? t('listFault-noMoves', { text: fault.text }) : t('listFault-empty');
}

export function lineOf(fault: ListFault): number | undefined {
  return 'line' in fault ? fault.line : undefined;
}
