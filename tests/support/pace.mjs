import { until } from './until.mjs';

/** The game's own limits, with a margin. */
const DOUBLE_TAP_MS = 420;
const DOUBLE_TAP_PX = 26;

/** Gives a way to press the middle of a box that is never the second half of a double tap. */
export function deliberately() {
  let last;
  return async ({ x, y, width, height }, press) => {
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (last && Math.hypot(middle.x - last.x, middle.y - last.y) <= DOUBLE_TAP_PX)
      await until(() => performance.now() - last.at > DOUBLE_TAP_MS, 'the end of a double tap');
    await press();
    last = { ...middle, at: performance.now() };
  };
}
