// What is shown and heard of a round as it is played.
import { sentences, t } from '.';
import { disksOn, sizeOf } from '../backend/stacks';
import type { GameEvent, RoundView } from '../backend/types';
import { fullName, goalValues, hintSentence, illegal, pegValues, readPosition } from './board';

const MOVED = {
  player: 'heard-moved',
  solve: 'heard-moved',
  undo: 'heard-undone',
  redo: 'heard-redone',
} as const;

export function readOut({ stacks, puzzle, held, moves, minimum, showsMinimum }: RoundView): string {
  return sentences(
    readPosition(stacks),
    held !== null && t('heard-held', { disk: fullName(held) }),
    t('heard-progress', { moves }),
    showsMinimum && t('heard-minimum', { moves: minimum }),
    puzzle.goal
      ? t('heard-goalPattern', { pegs: readPosition(puzzle.goal) })
      : t('heard-goalTower', goalValues(puzzle)),
  );
}

/** What the message line shows, if anything. */
export function shown(event: GameEvent, { puzzle, dropped }: RoundView): string | undefined {
  if (event.type === 'refused') return illegal(event.reason, puzzle.pegs);
  if (event.type === 'wrongPeg') return t('play-wrongPeg', goalValues(puzzle));
  if (event.type === 'wrongOrder') return t('play-wrongOrder', event);
  if (event.type === 'broughtBack') return t('play-broughtBack');
  if (event.type === 'restarted' && dropped?.puzzle.code === puzzle.code) return t('play-canBringBack');
  return undefined;
}

/** What a screen reader hears. A result announces itself. */
export function heard(event: GameEvent, round: RoundView): string | undefined {
  const {
    hint,
    puzzle: { pegs },
  } = round;
  switch (event.type) {
    case 'pickedUp':
      return t('heard-pickedUp', { disk: fullName(event.disk) });
    case 'putBack':
      return t('heard-putBack', { disk: fullName(event.disk) });
    case 'moved': {
      const { disk: size, to } = event.moved;
      const landed = disksOn(round.stacks, to).findLast((disk) => sizeOf(disk) === size) ?? size;
      return t(MOVED[event.by], { disk: fullName(landed), ...pegValues(to, pegs) });
    }
    case 'hinted':
      return hint
        ? t('heard-hint', { ...pegValues(hint.best.from, pegs), hint: hintSentence(hint, pegs) })
        : undefined;
    case 'stepLimit':
      return t('play-stepLimit', event);
    case 'restarted':
      return shown(event, round) ?? t('heard-restarted');
    default:
      return shown(event, round);
  }
}
