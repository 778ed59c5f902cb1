import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';

async function custom(...clicks) {
  const game = await open({ size: [1024, 768] });
  await game.click('custom', ...clicks);
  return game;
}

test.each([
  ['4pegs:11111', 13],
  ['cyclic:111', 21],
])('%s is won by following hints', async (code, minimum) => {
  const { at, board, keys, text } = await custom();
  await at('puzzle-code').fill(code);
  await at('puzzle-code').press('Enter');
  expect(await text('minimum')).toBe(String(minimum));
  for (let move = 1; move <= minimum; move++) {
    await keys('h');
    const [, disk, side, number] = /^Disk (\d+) to (?:the (\w+) )?peg ?(\d)?\. \d+ moves? left/.exec(
      await text('message'),
    );
    await keys((await board()).at(-disk) + (number ?? { left: 1, middle: 2, right: 3 }[side]));
  }
  expect([await text('moves'), await at('result').count()]).toEqual([String(minimum), 1]);
});

test('the editor takes a disk from under others, and lets go of it on the other board', async () => {
  const { page, at, click, settled, text } = await custom();
  const held = () => page.locator('[data-held]').getAttribute('data-held');
  const { x, y, width, height } = await page.locator('[data-disk="3"] > *').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect.poll(held).toBe('3');
  await click('peg-2');
  expect([await text('draft-code'), await held()]).toEqual(['211', '']);

  await at('peg-1').dispatchEvent('pointerdown', { button: 0 });
  await expect.poll(held).not.toBe('');
  await page.getByRole('radio', { name: 'Goal' }).check();
  await settled();
  expect([await text('draft-code'), await held()]).toEqual(['211', '']);
});

test('a wrong code names its fault', async () => {
  const { at, text } = await custom();
  await at('puzzle-code').fill('1141');
  await at('puzzle-code').press('Enter');
  await expect.poll(() => text('message')).toBe('Character 3, “4”, is not a peg. Use 1 to 3, or A to C.');
});

test.each([
  ['A->C\nA->C', 'Wrong at line 2 Move 2: Disk 2 is too big to sit on disk 1. Puzzle 111.'],
  [
    'Moves:\n1-3',
    'Not solved 1 legal move, and 6 still to go. Puzzle 111. Pegs were taken to count from 1. No move was read on line 1.',
  ],
  [
    '{ $text }',
    '“{ $text }” is not a move, and no other line is. Write one on each line, such as 1-3 or A->C.',
  ],
])('the list %j gets its verdict', async (moves, verdict) => {
  const { at, click, text } = await custom('check');
  await at('move-list').fill(moves);
  await click('check-moves');
  expect(await text('verdict')).toBe(verdict);
});

test.each([
  [{ fault: { type: 'denied' }, cause: 'os error 13' }, 'Permission denied.'],
  [{ fault: { type: 'other' }, cause: 'os error 5' }, 'The system reports “os error 5”.'],
  ['no such command', 'The system reports “no such command”.'],
])('a file that fails with %j is told with its reason', async (failure, reason) => {
  const { page, click, text } = await custom('check');
  await page.evaluate((failure) => void (window.toCore = () => Promise.reject(failure)), failure);
  await click('open-moves');
  expect(await text('verdict')).toBe(`The file could not be read: ${reason}`);
});
