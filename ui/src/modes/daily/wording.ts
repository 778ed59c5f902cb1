import type { DayState, DayView, TwistKind } from '../../backend/types';
import { t } from '../../text';
import { clock } from '../../text/format';

export const PLAY_LABELS = {
  new: 'home-play',
  begun: 'home-resume',
  cleared: 'daily-practise',
  solutionSeen: 'daily-practise',
} as const;

/** A daily's number is a name, so its thousands are not grouped. */
export function dayValues(day: number) {
  return { day: String(day) };
}

export function isFinished({ type }: DayState): boolean {
  return type === 'cleared' || type === 'solutionSeen';
}

/** Each is named after the Journey's chapter that teaches it. */
export function kindName(kind: TwistKind): string {
  return t('journey-chapter', { chapter: kind });
}

export function dayName({ number, twistKind }: DayView): string {
  return twistKind
    ? t('twist-named', { ...dayValues(number), kind: kindName(twistKind) })
    : t('daily-name', dayValues(number));
}

export function dayResult({ state, minimum }: DayView): string {
  if (state.type !== 'cleared') return t(`day-${state.type}`);
  const { moves, timeMs, hints } = state.clear;
  return t('daily-clear', { moves, minimum, time: clock(timeMs), hints });
}
