// Free play's figures for speed solvers.
import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

const FINE = /^\d:\d\d\.\d\d$/;
const DESK = { size: [1100, 720], reducedMotion: 'reduce' };

test('a first result is plain and leads on; a second has splits, and Enter plays it again', async () => {
  const { page, at, board, click, keys, text, settled } = await openCode('111', DESK);
  const main = () => at('result').locator('.button.main').innerText();
  await keys(taps('111'));
  expect(await at('result').locator('dd').last().innerText()).toMatch(FINE);
  expect([await main(), await at('split').count()]).toEqual(['Try 4 disks', 0]);
  await click('again');
  await keys(taps('111'));
  expect([await main(), await text('next'), await at('average-5').count()]).toEqual([
    'Play again',
    'Try 4 disks',
    0,
  ]);
  expect(await at('split').allInnerTexts()).toEqual(Array(3).fill(expect.stringMatching(FINE)));
  expect(await at('split-note').allInnerTexts()).toEqual(
    Array(3).fill(expect.stringMatching(/^[-+]?\d+\.\d\d s$/)),
  );
  await page.keyboard.press('Enter');
  await settled();
  expect([await board(), await at('result').count()]).toEqual(['111', 0]);
});

test('the averages and their bests are on the result and in Records', async () => {
  const { at, click, text } = await open({
    ...DESK,
    async before(core) {
      for (const seconds of [10, 10, 10, 10, 10, 10, 10, 10, 10, 30, 30, 30]) {
        await core.act({ type: 'openCode', code: '111' });
        await core.tap('1');
        await core.think(seconds * 1000);
        await core.tap(taps('111').slice(1));
      }
    },
  });
  const shown = () => Promise.all(['average-5', 'average-5-note', 'average-12'].map(text));
  const onResult = await shown();
  expect(onResult.map((figure) => figure.split('.')[0])).toEqual(['0:23', 'Best 0:10', '0:14']);
  await at('result').getByTestId('home').click();
  await click('records');
  expect(await shown()).toEqual(onResult);
});
