// Words the verdict on a list of moves.
import type { Assumed, Instead, ListFault, ListQuestion, Mistake, Verdict } from '../../backend/checker';
import { run, sentences, t, tell } from '../../text';
import { goalValues, illegal } from '../../text/board';
import { compareNames, list } from '../../text/format';

export function headline({ grade, mistake }: Verdict): string {
  return mistake ? t('verdict-wrong', mistake) : t(`grade-${grade}`);
}

function mistakeSentence({ number, reason }: Mistake, pegs: number): string {
  return reason.type === 'illegal'
    ? t('mistake-illegal', { number, rule: illegal(reason.rule, pegs) })
    : tell('mistake', { ...reason, number });
}

function insteadSentence({ puzzle, from, perfect }: Instead): string {
  const values = { ...puzzle, ...goalValues(puzzle), kind: perfect ? 'perfect' : 'longer' } as const;
  return from === 1 && !puzzle.goal ? t('verdict-otherTower', values) : t('verdict-otherPuzzle', values);
}

function questionSentence(question: ListQuestion): string {
  return question.type === 'pegs'
    ? t('question-pegs', { names: run(question.names) })
    : tell('question', question);
}

/** Why a list is not solved. Empty if it is. */
export function fault({ question, mistake, instead, pegs, moves, movesLeft }: Verdict): string {
  if (question) return questionSentence(question);
  if (instead) return insteadSentence(instead);
  if (mistake) return mistakeSentence(mistake, pegs);
  return movesLeft > 0 ? t('verdict-unsolvedDetail', { moves, left: movesLeft }) : '';
}

function skipped({ skippedLines, skippedCount: count }: Assumed): string {
  // With their thousands grouped, the lines of a list could not be told apart.
  const lines = skippedLines.map(String);
  if (count > lines.length)
    return t('verdict-skippedMany', { lines: run(lines), more: count - lines.length });
  return count > 0 ? t('verdict-skipped', { count, lines: list(lines) }) : '';
}

export function assumptions({ puzzle, assumed }: Verdict): string {
  const { form, pegNames, order, diskNumbers } = assumed;
  return sentences(
    t('verdict-puzzle', { code: puzzle }),
    form !== 'moves' && t(`listForm-${form}`),
    pegNames.length > 0 && t('verdict-names', { names: run(pegNames.map((name) => name ?? '–')) }),
    order && t(`verdict-${order}`),
    diskNumbers && t(`diskNumbers-${diskNumbers}`),
    skipped(assumed),
  );
}

/**
 * For each set of names that is asked about, the orders to offer. Beside the one that passes a list stands one
 * with another last peg, and they are sorted, so that the offer does not suggest an answer.
 */
export function offeredNames(questions: ListQuestion[]): string[][][] {
  const key = (names: string[]) => names.join().toLowerCase();
  const sets = new Map<string, Map<string, string[]>>();
  for (const question of questions) {
    if (question.type !== 'pegs') continue;
    const { names } = question;
    const set = key(names.toSorted(compareNames));
    const orders = sets.get(set) ?? new Map<string, string[]>();
    for (const order of [names, [...names.slice(0, -2), ...names.slice(-2).toReversed()]])
      orders.set(key(order), order);
    sets.set(set, orders);
  }
  return [...sets.values()].map((orders) =>
    [...orders.values()].sort((a, b) => compareNames(key(a), key(b))),
  );
}

export function listFault(fault: ListFault): string {
  if (fault.type === 'puzzle') return tell('codeFault', fault.fault);
  if (fault.type !== 'noMoves') return tell('listFault', fault);
  return fault.text ? t('listFault-noMoves', { text: fault.text }) : t('listFault-empty');
}

export function lineOf(about: ListFault | ListQuestion | Mistake | null | undefined): number | undefined {
  return about && 'line' in about ? about.line : undefined;
}
