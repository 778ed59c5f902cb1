// The web app beside the real one, and in the engines other than Chromium.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { App, scratch } from '../support/app.mjs';
import { chooseFile } from '../support/desktop.mjs';
import { open } from '../support/each-browser-test.mjs';
import { launchEngine } from '../support/engines.mjs';
import { printed } from '../support/lists.mjs';
import { OPEN_SITE, PLAIN_SITE, serve } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { readSavedFiles } from '../support/storage.mjs';

const ENGINES = ['Firefox', 'WebKitGTK'];

async function openIn(engine, link) {
  const server = await serve(PLAIN_SITE);
  onTestFinished(server.close);
  const browser = await launchEngine(engine);
  const visit = (address) => browser.driver.get(server.url + address);
  await visit(link);
  await browser.find('board');
  return {
    browser,
    server,
    visit,
    state: async () => [await browser.position(), await browser.text('notice')],
    untilSaved: (pattern) =>
      expect.poll(async () => Object.values(await browser.run(readSavedFiles)).join()).toMatch(pattern),
    /** The driver's own reload passes Firefox's service worker by. */
    async reload() {
      await browser.run(() => ((window.isOld = true), setTimeout(() => location.reload())));
      await expect.poll(() => browser.run(() => !window.isOld)).toBe(true);
    },
  };
}

const isStored = (browser) =>
  expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test.each(ENGINES)(
  'in %s a second visit, offline, resumes and wins a game and checks a list',
  async (engine) => {
    const { browser, server, visit, state, untilSaved, reload } = await openIn(engine, '#1111');
    await browser.drag('peg-1', 'peg-2');
    await browser.keys('13');
    await untilSaved(/12:\d+ 13:\d+/);
    await isStored(browser);
    server.goAway();
    await browser.driver.get('about:blank');

    await visit('?second');
    await browser.click('free-play');
    expect(await state()).toEqual(['1132', null]);
    await browser.win();
    expect(await browser.text('result')).toContain('Perfect');

    await browser.run(() => history.back());
    await browser.find('records');
    await untilSaved(/"count":1/);
    await reload();
    await browser.click('records');
    await expect.poll(() => browser.text('history')).toContain('4 disks');

    await browser.click('back', 'help', 'teachers', 'check');
    await browser.type('move-list', printed('1111'));
    await browser.click('check-moves');
    await expect.poll(() => browser.text('verdict')).toMatch(/^Solved in the fewest moves/);
  },
);

test.each(ENGINES)('in %s a newer game is taken, and an emptied cache fills again', async (engine) => {
  const { browser, server, state, reload } = await openIn(engine, '#1111');
  const countStored = () =>
    browser.run(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await browser.drag('peg-1', 'peg-2');
  await isStored(browser);
  const files = await countStored();
  await browser.run(
    async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))),
  );
  await reload();
  await expect.poll(countStored).toBe(files);

  server.publish(OPEN_SITE);
  await reload();
  await browser.click('home');
  await expect.poll(() => browser.run(() => 'inside' in window)).toBe(true);
  await isStored(browser);
  server.goAway();
  await reload();
  await browser.click('free-play');
  expect(await state()).toEqual(['1112', null]);
});

// WebKitWebDriver shows no tab but the first, and gives a window no focus.
test.each([
  ['Firefox', 'tab', ['resume']],
  ['WebKitGTK', 'window', ['take-over', 'resume']],
])('in %s the %s that is used is the one that saves', async (engine, kind, waysBack) => {
  const { browser, visit, state } = await openIn(engine, '#1111');
  const first = await browser.driver.getWindowHandle();
  await browser.drag('peg-1', 'peg-2');
  await browser.driver.switchTo().newWindow(kind);
  await visit('#1111');
  await browser.find('board');
  await browser.keys('13');
  await expect.poll(state).toEqual(['1132', null]);

  await browser.driver.switchTo().window(first);
  await browser.click(...waysBack);
  expect(await state()).toEqual(['1132', null]);
});

test.each(ENGINES)('in %s a page that is left comes back saving, and holds up no other', async (engine) => {
  const { browser, visit, state, untilSaved } = await openIn(engine, '#1111');
  await browser.drag('peg-1', 'peg-2');
  await untilSaved(/12:\d+/);
  await visit('icons/rounded-192.png');
  await browser.driver.navigate().back();
  await browser.click('resume');
  await browser.drag('peg-1', 'peg-3');
  await untilSaved(/12:\d+ 13:\d+/);
  expect(await state()).toEqual(['1132', null]);

  await visit('index.html#1111');
  await browser.find('board');
  // The page that was left lets go of its lock in the browser's own time.
  await expect.poll(state).toEqual(['1132', null]);
});

test('in Firefox a tab whose turn has ended writes nothing, even as it closes', async () => {
  const { browser, visit, state } = await openIn('Firefox', '#1111');
  await browser.run(async () => {
    const opening = indexedDB.open('tower-of-hanoi');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const turns = opening.result.transaction('turns', 'readwrite').objectStore('turns');
    turns.get('latest').onsuccess = ({ target }) => {
      turns.put({ id: 'another' }, 'latest');
      turns.put(target.result, target.result.id);
    };
    await new Promise((resolve) => (turns.transaction.oncomplete = resolve));
    opening.result.close();
    window.setTimeout = () => 0;
  });
  await browser.keys('12');
  await expect.poll(() => browser.position()).toBe('1112');
  await visit('index.html#1111');
  await browser.find('board');
  expect(await state()).toEqual(['1111', null]);
});

async function exportFrom(app) {
  const file = join(scratch(), 'progress.json');
  await app.click('export-progress');
  await chooseFile(file);
  await expect.poll(() => app.text('outcome')).toBe('The file is saved.');
  return file;
}

async function downloadFrom({ page, click }) {
  const [download] = await Promise.all([page.waitForEvent('download'), click('export-progress')]);
  const file = join(scratch(), 'progress.json');
  await download.saveAs(file);
  return file;
}

/** Less what is no progress: a board that was only looked at, and which puzzle was opened last. */
function entries(file) {
  const all = JSON.parse(readFileSync(file, 'utf8')).data.map((entry) =>
    JSON.stringify(entry).replace('keptFreeRound', 'freeRound'),
  );
  return all.filter((entry) => !entry.includes('"steps":""')).sort();
}

test('a progress file goes from the app to the web and back, whole', async () => {
  const dir = scratch();
  cpSync(join(root, 'tests/saves/v2'), dir, { recursive: true });
  const first = await App.launch({ dir });
  await first.click('settings');
  const fromApp = await exportFrom(first);
  await first.quit();

  const web = await open({ site: PLAIN_SITE, size: [1024, 768] });
  await web.click('settings');
  await web.pick('import', readFileSync(fromApp));
  await web.click('confirm');
  await expect.poll(() => web.text('outcome')).toBe('The progress is imported.');
  await web.page.reload();
  await web.click('settings');
  expect(entries(await downloadFrom(web))).toEqual(entries(fromApp));

  await web.page.goto(`${web.server.url}#2121`);
  await web.at('board').waitFor();
  await web.keys(taps('2121'));
  await web.click('home', 'settings');
  const fromWeb = await downloadFrom(web);
  expect(entries(fromWeb).filter((entry) => entry.includes('"puzzle":"2121"'))).toHaveLength(1);

  const second = await App.launch();
  await second.click('settings', 'import');
  await chooseFile(fromWeb);
  await second.click('confirm');
  await expect.poll(() => second.text('outcome')).toBe('The progress is imported.');
  expect(entries(await exportFrom(second))).toEqual(entries(fromWeb));
});
