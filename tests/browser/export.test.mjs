// How a file reaches the player.
import { expect, test } from 'vitest';
import { IPHONE } from '../support/browser.mjs';
import { open } from '../support/each-browser-test.mjs';
import { CLASS, chooseLists } from '../support/lists.mjs';

const afterAWin = async (core) => (await core.winLevels(1), core.act('goHome'));

async function markClass(game) {
  await game.click('help', 'teachers', 'check');
  await chooseLists(game, CLASS);
  await game.at('class').waitFor();
}

test.each([
  ['settings', 'progress', 'hanoi-progress.json', /^\{\s*"format": ?"tower-of-hanoi-progress"/],
  ['records', 'roundsCsv', 'hanoi-rounds.csv', /^.*moves.*\r?\n.*,7,7,/],
])('from %s, %s is downloaded', async (screen, kind, name, contents) => {
  const game = await open({ before: afterAWin });
  await game.click(screen);
  expect(await game.download(`export-${kind}`)).toEqual({
    name,
    contents: expect.stringMatching(contents),
  });
  expect(await game.text('outcome')).toBe('The file is in your browser’s downloads.');
});

test.each([
  ['nl-NL', 'en', ';'],
  ['en-US', 'de', ','],
])('on a device in %s with the game in %s, cells are split by %s', async (locale, language, separator) => {
  const game = await open({ locale, before: afterAWin });
  await game.speak(language);
  const firstCells = async (id) => (await game.download(id)).contents.split(separator, 2);
  await game.click('records');
  expect(await firstCells('export-roundsCsv')).toEqual(['round', 'finished_utc']);
  expect(await firstCells('export-stepsCsv')).toEqual(['round', 'step']);
  await game.click('back');
  await markClass(game);
  expect(await firstCells('export-class')).toEqual(['\uFEFF"name"', '"verdict"']);
});

/** Runs in the page. Each share fails with the next of `window.refusals`, while there is one. */
function actAsHomeScreenApp() {
  Object.assign(window, { offered: [], refusals: [] });
  navigator.standalone = true;
  navigator.share = async ({ files: [file] }) => {
    window.offered.push(file);
    if (window.refusals.length > 0) throw new DOMException('No.', window.refusals.shift());
  };
  HTMLAnchorElement.prototype.click = () => console.error('A download would trap the player.');
}

async function openHomeScreenApp(refusals) {
  const game = await open({ userAgent: IPHONE, script: actAsHomeScreenApp, before: afterAWin });
  await game.page.evaluate((given) => (window.refusals = given), refusals);
  return {
    ...game,
    outcomeOf: async (id) => (await game.click(id), game.text('outcome')),
    offered: () =>
      game.page.evaluate(() =>
        Promise.all(
          window.offered.map(async (file) => [file.name, file.type, (await file.text()).slice(0, 6)]),
        ),
      ),
    distinctFiles: () => game.page.evaluate(() => new Set(window.offered).size),
  };
}

const SHARED = 'The file was sent to the place that you chose.';
const READY = 'The file is ready. Press the button again to save it.';

test('an iPhone’s Home Screen app exports through the share sheet, and a cancel is no success', async () => {
  const game = await openHomeScreenApp(['AbortError']);
  await game.click('records');
  expect(await game.outcomeOf('export-roundsCsv')).toBe('');
  await game.click('back', 'settings');
  expect(await game.outcomeOf('export-progress')).toBe(SHARED);
  await game.click('back');
  await markClass(game);
  expect(await game.outcomeOf('export-class')).toBe(SHARED);
  expect(await game.offered()).toEqual([
    ['hanoi-rounds.csv', 'text/csv', 'round,'],
    ['hanoi-progress.json', 'application/json', expect.stringMatching(/^\{/)],
    ['hanoi-class.csv', 'text/csv', '"name"'],
  ]);
});

test('a file that outlasts its tap waits for the next, unless the game has changed since', async () => {
  const game = await openHomeScreenApp(['NotAllowedError']);
  await game.click('settings');
  expect([await game.outcomeOf('export-progress'), await game.outcomeOf('export-progress')]).toEqual([
    READY,
    SHARED,
  ]);
  expect(await game.distinctFiles()).toBe(1);

  await game.page.evaluate(() => (window.refusals = Array(3).fill('NotAllowedError')));
  expect(await game.outcomeOf('export-progress')).toBe(READY);
  await game.core.winLevels(1);
  await game.core.act('goHome');
  expect([await game.outcomeOf('export-progress'), await game.distinctFiles()]).toEqual([READY, 3]);
  expect(await game.outcomeOf('export-progress')).toMatch(/^The file could not be saved/);
});
