import type { NamedMistake, RushForm, RushLobby, RushSummary, RushView } from '../../backend/types';
import { t } from '../../text';
import { pegValues, sideOf } from '../../text/board';
import { decimal } from '../../text/format';

/** Shorter than the coach's words, since the clock is running. */
export function slipSentence({ kind, made, advice: { best } }: NamedMistake): string {
  const to = pegValues(best.to, 3);
  // On the way to a pattern, the disk that was moved may have had a right move too.
  if (made.disk !== best.disk && kind.type !== 'longerWay')
    return t('slip-otherDisk', { best: best.disk, made: made.disk });
  switch (kind.type) {
    case 'wrongStart':
      return t('mistake-start', { ...kind, side: sideOf(best.to) });
    case 'againstRound':
      return t('slip-againstRound', to);
    case 'wrongBlock':
      return t('slip-wrongBlock', {
        disks: kind.disks,
        side: sideOf(best.to),
        otherSide: sideOf(kind.neededOn),
      });
    default:
      return t('slip-longerWay', { best: best.disk, ...to });
  }
}

export function slipCost({ slipsLeft, slipCostMs }: RushView): string {
  return slipsLeft === null
    ? t('rush-heardCost', { seconds: slipCostMs / 1000 })
    : t('rush-heardSlip', { left: slipsLeft });
}

export function pace({ moves, timeMs }: RushSummary): string {
  return decimal(timeMs > 0 ? (moves * 1000) / timeMs : 0);
}

export function sharedRun(form: RushForm, run: RushSummary): string {
  return t('rush-shared', { ...run, form, pace: pace(run) });
}

export function ruleValues({ lengthMs, slipCostMs, lastSlip }: RushLobby) {
  return { minutes: lengthMs / 60_000, seconds: slipCostMs / 1000, slips: lastSlip };
}
