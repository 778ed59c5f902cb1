import type { Point } from './geometry';

interface Leg {
  to: Point;
  /** Of a whole move's time. */
  share: number;
  ease: (t: number) => number;
}

/** A disk's way, as a position for each moment from 0 to `length`. A whole move has length 1. */
export interface Flight {
  length: number;
  at(moment: number): Point;
}

const slowing = (t: number) => 1 - (1 - t) ** 2;
const falling = (t: number) => t * t;
const pulled = (t: number) => t ** 4;
const smooth = (t: number) => t * t * (3 - 2 * t);

/** Rises clear of the pegs before it crosses, and falls only over its peg: with a bounce, or with none it is pulled home. */
export function plan(from: Point, to: Point, liftY: number, bounce: number): Flight {
  const legs: Leg[] = [];
  const crosses = Math.abs(to.x - from.x) > 0.5;
  if (crosses && from.y > liftY + 0.5) legs.push({ to: { x: from.x, y: liftY }, share: 0.3, ease: slowing });
  if (crosses) legs.push({ to: { x: to.x, y: liftY }, share: 0.32, ease: smooth });
  if (to.y > (crosses ? liftY : from.y) + 0.5 && to.y > liftY + 0.5) {
    legs.push(bounce ? { to, share: 0.38, ease: falling } : { to, share: 0.5, ease: pulled });
    if (bounce)
      legs.push(
        { to: { x: to.x, y: to.y - bounce }, share: 0.14, ease: slowing },
        { to, share: 0.14, ease: falling },
      );
  } else if (!crosses) {
    legs.push({ to, share: 0.4, ease: slowing });
  }
  return {
    length: legs.reduce((sum, leg) => sum + leg.share, 0),
    at(moment) {
      let start = from;
      for (const leg of legs) {
        if (moment < leg.share) {
          const done = leg.ease(moment / leg.share);
          return { x: start.x + (leg.to.x - start.x) * done, y: start.y + (leg.to.y - start.y) * done };
        }
        moment -= leg.share;
        start = leg.to;
      }
      return to;
    },
  };
}
