// Words the verdict on a list of moves.
import type { ListFault, Verdict } from '../../backend/types';
import { sentences, t, tell } from '../../text';
import { illegal } from '../../text/board';
import { list, run } from '../../text/format';

export function headline({ solved, mistake, review }: Verdict): string {
  if (mistake) return t('verdict-wrong', mistake);
  if (!solved) return t('verdict-unsolved');
  return t(review.perfect ? 'verdict-perfect' : 'verdict-solved');
}

export function detail({ solved, mistake, review }: Verdict): string {
  if (mistake) {
    const { number, reason } = mistake;
    return reason.type === 'illegal'
      ? t('mistake-illegal', { number, rule: illegal(reason.rule, review.puzzle.pegs) })
      : tell('mistake', { ...reason, number });
  }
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

export function assumptions(verdict: Verdict): string {
  return sentences(
    t('verdict-puzzle', verdict.review.puzzle),
    verdict.countedFrom !== null && t('verdict-countedFrom', { first: verdict.countedFrom }),
    skipped(verdict),
  );
}

export function listFault(fault: ListFault): string {
  if (fault.type === 'puzzle') return tell('codeFault', fault.fault);
  if (fault.type !== 'noMoves') return tell('listFault', fault);
  return fault.text ? t('listFault-noMoves', { text: fault.text }) : t('listFault-empty');
}
