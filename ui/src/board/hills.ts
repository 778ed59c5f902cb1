// The limestone hills behind the board, as SVG paths in a box that is WIDTH by HEIGHT.

export const WIDTH = 2400;
export const HEIGHT = 200;

/** A fixed scatter from 0 to 1, so that the landscape is the same at every launch. */
export function scatter(index: number): number {
  return (Math.sin(index * 127.1 + 1883) * 43758.5453 + 43759) % 1;
}

/** A steep hill with a rounded, lopsided top, from its left foot to its right. */
function hill(x: number, width: number, height: number, lean: number): string {
  const [peak, top] = [x + width * lean, HEIGHT - height];
  const [left, right] = [x - width, x + width];
  const flank = HEIGHT - height * 0.52;
  return (
    `M${left} ${HEIGHT}Q${x - width * 0.62} ${HEIGHT - height * 0.12} ${peak - width * 0.46} ${flank}` +
    `C${peak - width * 0.36} ${top + height * 0.2} ${peak - width * 0.28} ${top} ${peak} ${top}` +
    `S${peak + width * 0.3} ${top + height * 0.24} ${peak + width * 0.44} ${flank + height * 0.08}` +
    `Q${x + width * 0.66} ${HEIGHT - height * 0.1} ${right} ${HEIGHT}z`
  );
}

function range(seed: number, count: number, tallest: number): string {
  const step = WIDTH / count;
  return Array.from({ length: count + 1 }, (_, index) => {
    const chance = (which: number) => scatter(seed + index * 4 + which);
    const height = tallest * (0.42 + 0.58 * chance(0));
    const width = step * (0.5 + 0.45 * chance(1)) + height * 0.15;
    return hill((index + chance(2) * 0.7 - 0.35) * step, width, height, chance(3) * 0.3 - 0.15);
  }).join('');
}

/** The farthest first. */
export const RANGES = [range(100, 26, 200), range(300, 20, 140), range(400, 14, 64)];
