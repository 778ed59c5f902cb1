import { expect, test } from 'vitest';
import { run } from '.';
import { clock, fineClock, list } from './format';

test('a stopwatch never rounds up, and gains hours when it needs them', () => {
  const times = [0, 59_999, 60_000, 3_599_999, 3_661_250];
  expect(times.map(clock)).toEqual(['0:00', '0:59', '1:00', '59:59', '1:01:01']);
  const withPoint = (ms) => fineClock(ms).replace(/\D(?=\d\d$)/, '.');
  expect(times.map(withPoint)).toEqual(['0:00.00', '0:59.99', '1:00.00', '59:59.99', '1:01:01.25']);
});

test('a list ends with a word, and a run does not', () => {
  expect([list(['1', '2', '3']), run(['1', '2', '3'])]).toEqual(['1, 2 and 3', '1, 2, 3']);
});
