import type { DayView, TwistOffer } from '../../../backend/types';

export type Kind = DayView['state']['type'] | 'perfect' | 'late';

/** How a day is marked. Lateness comes first, since it is what breaks a streak. */
export function kindOf(day: DayView): Kind {
  const { state, twistKind } = day;
  return state.type === 'cleared' && !state.clear.onTime && !twistKind ? 'late' : kindOfTwist(day);
}

/** A twist has no streak, so it is never late. */
export function kindOfTwist({ state, perfect }: Pick<TwistOffer, 'state' | 'perfect'>): Kind {
  return perfect ? 'perfect' : state.type;
}
