import { expect, test } from 'vitest';
import { plan } from './flight';
import { layOut } from './geometry';

const AREAS = [
  [302, 300],
  [700, 230],
  [1860, 800],
];

test.each(AREAS)(
  'at %i×%i a disk crosses only above the pegs, and never sinks into its stack',
  (width, height) => {
    const board = layOut(width, height, { pegs: 3, disks: 10, isPicture: false, goalStack: 0 });
    const [from, to] = [board.slot(1, 0), board.slot(3, 9)];
    const flight = plan(from, to, board.liftY, 3);
    for (let moment = 0; moment < flight.length; moment += 0.01) {
      const { x, y } = flight.at(moment);
      const lowest = x === from.x ? from.y : x === to.x ? to.y : board.pegTop - board.diskHeight / 2;
      expect(y).toBeLessThanOrEqual(lowest);
    }
    expect(flight.at(flight.length + 0.01)).toEqual(to);
  },
);

test.each(AREAS)('at %i×%i ten disks fit, lifted too, and differ in width', (width, height) => {
  const board = layOut(width, height, { pegs: 3, disks: 10, isPicture: false, goalStack: 0 });
  expect(board.liftY - board.diskHeight / 2).toBeGreaterThanOrEqual(0);
  expect(board.slot(1, 9).y - board.diskHeight / 2).toBeGreaterThan(board.pegTop);
  expect(board.sizeOf(10).width).toBeLessThan(board.column);
  expect(board.sizeOf(2).width - board.sizeOf(1).width).toBeGreaterThan(6);
});
