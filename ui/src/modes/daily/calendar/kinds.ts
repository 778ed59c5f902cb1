import type { DayView } from '../../../backend/types';

export type Kind = DayView['state']['type'] | 'perfect' | 'late';

/** How a day is marked. Lateness comes first, since it is what breaks a streak. */
export function kindOf({ state, perfect }: DayView): Kind {
  if (state.type === 'cleared' && !state.clear.onTime) return 'late';
  return perfect ? 'perfect' : state.type;
}
