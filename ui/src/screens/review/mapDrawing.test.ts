import { expect, test } from 'vitest';
import { lattice, lens, trail } from './mapDrawing';

const pieces = (path, command) => path.split(command).length - 1;

test('a small map is drawn whole, and a large one only as far as can be seen', () => {
  expect(pieces(lattice(lens(3, 1, [0, 0])), 'M')).toBe(1 + 3 + 9);
  for (const zoom of [1, 8, 64]) expect(pieces(lattice(lens(10, zoom, [0, 512])), 'M')).toBeLessThan(1500);
});

test('a trail drops steps under a pixel, but never a whole detour', () => {
  const edge = Array.from({ length: 1024 }, (_, step) => [0, step]);
  const whole = lens(10, 1, [0, 0]);
  expect(
    pieces(
      trail(whole, edge, () => true),
      'L',
    ),
  ).toBeLessThan(400);
  expect(
    pieces(
      trail(whole, edge, (move) => move === 7 || move === 500),
      'M',
    ),
  ).toBe(2);
});
