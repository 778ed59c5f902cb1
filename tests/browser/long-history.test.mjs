// A history that is too long to read before the first screen.
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { progressOf } from '../support/progress.mjs';
import { savedFiles } from '../support/storage.mjs';

const ROUND = { puzzle: '1', moves: 1, minimum: 1, timeMs: 300, steps: '13:300' };

/** Runs in the page. While the tab's `failsHistory` is set, a history file cannot be read. */
function failOnDemand() {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (name) {
    if (sessionStorage.failsHistory && name.startsWith('history-'))
      throw new DOMException('Try later.', 'UnknownError');
    return get.call(this, name);
  };
}

async function withRounds(count) {
  const game = await open({ size: [1024, 768], script: failOnDemand });
  await game.click('settings');
  await game.pick(
    'import',
    progressOf(count, () => ROUND),
  );
  await game.click('confirm');
  await game.page.getByText('The progress is imported.').waitFor();
  return game;
}

const roundsOf = async ({ core }) => (await core.ask({ type: 'overview', code: '1' })).chosen.rounds;

test.each([400, 401])('%i rounds are all there after a reload, with nothing to tell', async (count) => {
  const game = await withRounds(count);
  const saved = await savedFiles(game);
  await game.page.reload().then(game.settled);
  expect([await roundsOf(game), await game.at('notice').count()]).toEqual([count, 0]);
  expect(await savedFiles(game)).toEqual(saved);
});

test('one that cannot be read is not written over, and joins what was played once it can', async () => {
  const game = await withRounds(600);
  const { page, core, at, settled } = game;
  const saved = await savedFiles(game);
  await page.evaluate(() => (sessionStorage.failsHistory = true));
  await page.reload().then(settled);
  await core.act({ type: 'openCode', code: '1' });
  await core.tap('13');
  await core.act('goHome');
  await at('notice').waitFor();
  expect(await savedFiles(game)).toEqual(saved);

  await page.evaluate(() => sessionStorage.clear());
  await expect.poll(() => roundsOf(game), { timeout: 10_000 }).toBe(601);
  await page.reload().then(settled);
  expect(await roundsOf(game)).toBe(601);
});

test('the page says that it is working while it goes through the history, and no longer', async () => {
  const game = await withRounds(401);
  await game.page.evaluate(() => {
    new MutationObserver(() => {
      window.said ??= document.querySelector('[data-testid=working]:popover-open')?.textContent;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await game.pick(
    'import',
    progressOf(402, () => ROUND),
  );
  expect(await game.page.evaluate(() => window.said)).toContain('Working…');
  await expect.poll(() => game.at('working').count()).toBe(0);
});

test('a slow export shows how far it has got, and gives the same file as a quick one', async () => {
  const game = await withRounds(40);
  await game.click('back', 'records');
  const quick = await game.download('export-stepsCsv');
  await game.page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 4);
    window.shown = new Set();
    new MutationObserver(() => window.shown.add(document.querySelector('progress')?.value)).observe(
      document.body,
      { attributes: true, subtree: true },
    );
  });
  const slow = await game.download('export-stepsCsv');
  expect([slow, slow.contents.trim().split('\n').length]).toEqual([quick, 41]);
  const between = await game.page.evaluate(() => [...window.shown].filter((each) => each > 0 && each < 100));
  expect(between.length).toBeGreaterThan(5);
});
