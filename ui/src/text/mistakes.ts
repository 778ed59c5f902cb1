// Words what went wrong with a move, and what to do instead.
import { sentences, t, tell } from '.';
import type { NamedMistake } from '../backend/types';
import { hintSentence, sideOf } from './board';

export function mistakeSentence({ kind, made, advice }: NamedMistake, pegs: number): string {
  const { from, to } = advice.best;
  switch (kind.type) {
    case 'wrongStart':
      return t('mistake-start', { disks: kind.disks, side: sideOf(to) });
    case 'againstRound':
      return t('mistake-againstRound', { side: sideOf(from), otherSide: sideOf(to) });
    case 'wrongBlock':
      return sentences(
        t('mistake-wrongBlock', {
          disks: kind.disks,
          larger: kind.disks + 1,
          side: sideOf(kind.towards),
          otherSide: sideOf(kind.neededOn),
        }),
        kind.disks > 1 && t('mistake-instead', { side: sideOf(to) }),
      );
    case 'longWayRound':
      return t('mistake-longWayRound', { disk: kind.disk, side: sideOf(kind.stop), moves: kind.saves });
    default:
      return sentences(tell('mistake', { ...kind, disk: made.disk }), hintSentence(advice, pegs));
  }
}
