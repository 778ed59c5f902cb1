import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

const SIZE_RULE = 'Never put a disk on a smaller one.';

test('the main button leads a newcomer through two disks to level 1, and both tell the size rule', async () => {
  const { page, at, click, keys, text, board, settled } = await open();
  expect(await page.locator('.main').getAttribute('data-testid')).toBe('start');
  await click('start');
  expect([await board('code'), await at('minimum').count()]).toEqual(['11', 0]);
  await keys('12');
  expect(await text('message')).toContain(SIZE_RULE);
  await page.reload();
  await settled();
  await click('resume');
  await keys(taps(await board()));
  expect(await text('next')).toBe('Play level 1');
  await click('next');
  expect([await board('code'), await text('score')]).toEqual(['111', '0']);
  expect(await text('message')).toContain(SIZE_RULE);
  await click('home');
  expect([await at('start').count(), await page.locator('.main').getAttribute('data-testid')]).toEqual([
    0,
    'campaign-play',
  ]);
});

test('a newcomer who cannot see the screen hears which keys to press, and when level 1 begins', async () => {
  const { page, click, keys, board } = await open();
  await click('start');
  await expect
    .poll(() => page.getByRole('log').allTextContents())
    .toContainEqual(expect.stringContaining('arrow keys'));
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => board()).toBe('12');
  await keys('1323');
  await click('next');
  await expect
    .poll(() => page.getByRole('log').allTextContents())
    .toContainEqual(expect.stringContaining('Level 1. Never put'));
});

test.each(['campaign-play', 'daily-play', 'free-play'])(
  '%s is one press from a board on a first launch',
  async (id) => {
    const { page, at, click } = await open();
    await click(id);
    expect([await at('board').count(), await page.locator('dialog[open]').count()]).toEqual([1, 0]);
  },
);

test('a level tells what a hint costs before it gives one, and asks only once', async () => {
  const { page, at, click, keys, text } = await open();
  await click('campaign-play');
  expect(await text('hint')).toMatch(/^Hint\s*H?$/);
  await keys('h');
  expect(await page.getByRole('dialog').textContent()).toContain('2 stars at most');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await text('star-limit')).toBe('Finish within 7 moves for 3 stars');
  await click('hint', 'confirm');
  expect([await text('star-limit'), await text('message')]).toEqual([
    'Finish within 11 moves for 2 stars',
    expect.stringContaining('move disk 1 to the peg on the right'),
  ]);
  await keys('13h');
  expect([await at('confirm').count(), await text('message')]).toEqual([
    0,
    expect.stringContaining('disk 2'),
  ]);
});

test('a hint asks first after extra moves too, since Undo could still win the third star', async () => {
  const { at, click, keys } = await open();
  await click('campaign-play');
  await keys(`${'1221'.repeat(4)}h`);
  expect(await at('confirm').count()).toBe(1);
});

test('a level’s result says how to win the next star, and gives the time in whole seconds', async () => {
  const { click, keys, text } = await open();
  await click('campaign-play');
  await keys(`1221${taps('111')}`);
  expect(await text('result')).toMatch(/You made 9 moves in \d:\d\d\. Solve it in 7 moves for 3 stars\./);
  expect(await text('again')).toBe('Try again');
});
