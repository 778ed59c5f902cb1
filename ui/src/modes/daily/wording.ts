import type { DayView } from '../../backend/types';
import { linkTo } from '../../host';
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

export function dayResult({ state, minimum }: DayView): string {
  if (state.type !== 'cleared') return t(`day-${state.type}`);
  const { moves, timeMs, hints } = state.clear;
  return t('daily-clear', { moves, minimum, time: clock(timeMs), hints });
}

export function sharedResult(day: DayView): string {
  const text = t('daily-shared', { ...dayValues(day.number), result: dayResult(day) });
  return [text, linkTo('daily')].filter(Boolean).join('\n');
}
