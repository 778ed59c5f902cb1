// What one pointer has done since it went down.
import type { Point } from './geometry';

/** A pointer that stays this long is no quick tap. Its travel is measured afresh each time, so drift never adds up. */
const REST_MS = 500;
/** From here on a disk goes with the pointer. */
const FOLLOW_PX = { mouse: 5, other: 10 };
/** Further than a tap slides, though it may cross to the next peg. */
const LEAVE_PX = { mouse: 5, other: 24 };
/** The same within its own peg, where no move is at stake. */
const CARRY_PX = 48;

const between = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export class Stroke {
  readonly peg: number;
  readonly start: Point;
  /** A lifted disk follows it. */
  hasMoved = false;
  /** It is no tap, and drops where it ends. */
  isDrag = false;

  readonly #kind: 'mouse' | 'other';
  readonly #startMs: number;
  #latest: Point;
  #hasLeft = false;
  /** When it last moved with a purpose, and not by drifting. */
  #carriedMs: number | undefined;
  #anchor: { at: Point; ms: number };

  constructor(peg: number, start: Point, ms: number, isMouse: boolean) {
    this.peg = peg;
    this.start = this.#latest = start;
    this.#startMs = ms;
    this.#anchor = { at: start, ms };
    this.#kind = isMouse ? 'mouse' : 'other';
  }

  moveTo(at: Point, pegThere: number, ms: number): void {
    if (ms - this.#anchor.ms > REST_MS) this.#anchor = { at: this.#latest, ms };
    this.#latest = at;
    const travelled = between(this.start, at);
    this.#hasLeft = pegThere !== this.peg && travelled > LEAVE_PX[this.#kind];
    if (between(this.#anchor.at, at) > (this.#hasLeft ? LEAVE_PX[this.#kind] : CARRY_PX))
      this.#carriedMs = ms;
    this.hasMoved ||= travelled > FOLLOW_PX[this.#kind];
    this.isDrag ||= this.#hasLeft || (this.isCarrying(ms) && this.hasRested(ms));
  }

  /** It is on its way, or waits over another peg that it went to on purpose. */
  isCarrying(ms: number): boolean {
    return this.#carriedMs !== undefined && (this.#hasLeft || ms - this.#carriedMs < REST_MS);
  }

  hasRested(ms: number): boolean {
    return ms - this.#startMs >= REST_MS;
  }
}
