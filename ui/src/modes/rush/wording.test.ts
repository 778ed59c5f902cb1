import { expect, test } from 'vitest';
import { slipSentence } from './wording';

test('a slip is not told to leave alone a disk that had a right move', () => {
  const slip = { made: { disk: 1, from: 3, to: 1 }, advice: { best: { disk: 2, from: 1, to: 2 } } };
  expect(['longerWay', 'otherWasDue'].map((type) => slipSentence({ ...slip, kind: { type } }))).toEqual([
    'There is a shorter way. Move disk 2 to the middle.',
    'Leave disk 1 where it is. Move disk 2.',
  ]);
});
