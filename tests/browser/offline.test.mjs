// The service worker: what a visit stores, and updates. Every other browser test runs on what it stored.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { CLASS, chooseLists, printed } from '../support/lists.mjs';
import { OPEN_SITE, PLAIN_SITE, serve } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { untilSaved } from '../support/storage.mjs';
import { reloadedBy, show } from '../support/visibility.mjs';

const DESKTOP = { size: [1024, 768], site: PLAIN_SITE };
const FIRST_VISIT = { ...DESKTOP, isFirstVisit: true };
const ONLINE = { ...DESKTOP, isOnline: true };
const MODULE = /hanoi_wasm_bg/;

const STORED_FILES = readdirSync(PLAIN_SITE, { recursive: true })
  .filter((name) => statSync(join(PLAIN_SITE, name)).isFile())
  .map((name) => name.replaceAll(sep, '/'))
  .filter((name) => name !== 'worker.js' && !name.startsWith('pictures/'))
  .sort();

/** Runs in the page. */
async function storedFiles() {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
  return requests.map(({ url }) => new URL(url).pathname.slice(location.pathname.length)).sort();
}

async function untilStored({ page }) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });
  await expect.poll(() => page.evaluate(storedFiles)).toEqual(STORED_FILES);
}

async function goOffline({ page, server }) {
  server.goAway();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** As another site of the same origin may. */
function deleteStored({ page }, pattern = /./) {
  return page.evaluate(async (pattern) => {
    for (const name of await caches.keys()) {
      const store = await caches.open(name);
      for (const request of await store.keys()) if (pattern.test(request.url)) await store.delete(request);
    }
  }, pattern);
}

const hasUpdate = ({ page }) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
/** The open site stands for the newer game. */
const isNewer = ({ page }) => page.evaluate(() => 'inside' in window);

async function publishUpdate(game) {
  game.server.publish(OPEN_SITE);
  await show(game);
  await expect.poll(() => hasUpdate(game)).toBe(true);
}

async function reload({ page, settled }) {
  await page.reload();
  await settled();
}

/** From the home screen, all that loads only when it is wanted. */
async function useEveryPart(game) {
  const { page, at, click, text } = game;
  await click('help', 'teachers', 'check');
  await at('move-list').fill(printed('111'));
  await click('check-moves');
  await expect.poll(() => text('verdict')).toMatch(/^Solved in the fewest moves/);
  await chooseLists(game, CLASS);
  await expect.poll(() => text('class-summary')).toBe('1 of 6 solved Files that need your answer: 1');
  await click('back', 'back', 'back', 'settings', 'licences');
  await page.getByText('workbox-core').waitFor();
  await page.keyboard.press('Escape');
  await at('language').selectOption('ru');
  await page.getByRole('heading', { name: 'Настройки' }).waitFor();
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (face) => (await face.load()).status)),
  );
  expect(fonts).toEqual(Array(8).fill('loaded'));
}

test('after one visit everything works with no network, in that first tab too', async () => {
  const game = await open(FIRST_VISIT);
  await untilStored(game);
  await goOffline(game);
  await useEveryPart(game);
});

test('a returning player gets the same page as a new one, at any of its addresses', async () => {
  const game = await open(FIRST_VISIT);
  await untilStored(game);
  await goOffline(game);
  for (const address of ['', 'index.html?from=chat#111']) {
    const response = await game.page.goto(game.server.url + address);
    expect([response.fromServiceWorker(), await response.text()]).toEqual([
      true,
      readFileSync(join(PLAIN_SITE, 'index.html'), 'utf8'),
    ]);
    await game.settled();
  }
  await game.keys(taps('111'));
  await game.click('home');
  await useEveryPart(game);
});

test('Chromium finds nothing against installing it', async () => {
  const { page } = await open(DESKTOP);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

const firstHalf = (site, path) => {
  const bytes = readFileSync(join(site, path));
  return bytes.subarray(0, bytes.length / 2);
};
const KEPT_LONG = { 'Cache-Control': 'max-age=31536000, immutable' };
/** Ways to answer for a file of `site`. */
const SPOILT = {
  'half of it': (site) => (response, path) =>
    response.writeHead(200, { ...KEPT_LONG, 'Content-Type': 'application/wasm' }).end(firstHalf(site, path)),
  'the page in its place': (site) => (response) =>
    response
      .writeHead(200, { ...KEPT_LONG, 'Content-Type': 'text/html' })
      .end(readFileSync(join(site, 'index.html'))),
  'a download that is cut short': (site) => (response, path) =>
    response.writeHead(200).write(firstHalf(site, path), () => response.destroy()),
};

const askedFor = (server, pattern) => server.requests.filter((path) => pattern.test(path)).length;

async function spoiltServer(pattern, way) {
  const server = await serve(PLAIN_SITE);
  onTestFinished(server.close);
  return { server, mend: server.spoil(pattern, SPOILT[way](PLAIN_SITE)) };
}

test('a first download that is cut short is tried again, with no help', async () => {
  const { server, mend } = await spoiltServer(/checker_bg/, 'a download that is cut short');
  const game = await open({ ...FIRST_VISIT, server });
  await expect.poll(() => askedFor(server, /checker_bg/)).toBeGreaterThan(0);
  mend();
  await untilStored(game);
  await goOffline(game);
  await useEveryPart(game);
});

test('a first visit that is given a bad module starts at a later reload', async () => {
  const { server, mend } = await spoiltServer(MODULE, 'half of it');
  const game = await open({ ...FIRST_VISIT, server, fails: true });
  mend();
  await untilStored(game);
  game.problems.length = 0;
  await reload(game);
  await game.click('free-play');
  expect(await game.board()).toBe('111');
});

test.each(Object.keys(SPOILT))(
  'an update whose module comes as %s is not kept, and is fetched again',
  async (way) => {
    const game = await open({ ...ONLINE, link: '#1111' });
    const { server } = game;
    await game.keys('12');
    const mend = server.spoil(MODULE, SPOILT[way](OPEN_SITE));
    server.requests.length = 0;
    server.publish(OPEN_SITE);
    await show(game);
    await expect.poll(() => askedFor(server, MODULE)).toBeGreaterThan(1);
    await reload(game);
    expect([await hasUpdate(game), await isNewer(game), await game.board()]).toEqual([false, false, '1112']);

    mend();
    await reloadedBy(game, () => game.at('home').click());
    await goOffline(game);
    await reload(game);
    await game.click('free-play');
    expect([await isNewer(game), await game.board()]).toEqual([true, '1112']);
  },
);

test('a stored game that cannot start takes the next release', async () => {
  const breakOlderGame = () => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      if (!/-[0-9a-f]{8}\.wasm$/.test(response.url)) throw new Error('a bad release');
      return instantiateStreaming(response, imports);
    };
  };
  const game = await open({ ...ONLINE, script: breakOlderGame, fails: true });
  game.server.publish(OPEN_SITE);
  await game.page.reload();
  await game.at('free-play').waitFor({ timeout: 60_000 });
  game.problems.length = 0;
  expect(await isNewer(game)).toBe(true);
});

test.each([
  ['on the next visit', reload],
  ['on a return to the tab', show],
])('an emptied cache fills again %s', async (_, visit) => {
  const game = await open(ONLINE);
  await deleteStored(game);
  await visit(game);
  await untilStored(game);
  await goOffline(game);
  await reload(game);
  await useEveryPart(game);
});

test.each([
  ['everything', /./],
  ['the script', /index-.*\.js/],
])('with %s gone from the cache, the next release opens and is stored', async (_, pattern) => {
  const game = await open({ ...ONLINE, link: '#111' });
  await game.keys('12');
  game.server.goAway();
  await deleteStored(game, pattern);
  game.server.publish(OPEN_SITE);
  game.server.comeBack();
  await reload(game);
  expect([await isNewer(game), await game.board()]).toEqual([true, '112']);

  await reloadedBy(game, () => game.at('home').click());
  await goOffline(game);
  await reload(game);
  await useEveryPart(game);
});

test('an update waits out a round and its reloads, and is taken at rest on the home screen', async () => {
  const game = await open({ ...ONLINE, link: '#1111', ownsClock: true });
  const { page, click, keys, board } = game;
  await keys('12');
  await publishUpdate(game);
  await page.evaluate(() => (window.isFirstPage = true));
  await page.clock.runFor(60_000);
  await keys('13');
  expect([await board(), await page.evaluate(() => window.isFirstPage)]).toEqual(['1132', true]);
  await untilSaved(game, /12:\d+ 13:/);
  await reload(game);
  expect(await isNewer(game)).toBe(false);

  await reloadedBy(game, () => game.at('home').click());
  await goOffline(game);
  await click('free-play');
  expect([await isNewer(game), await board()]).toEqual([true, '1132']);
});

test('an update waits for a marked class that has not been exported', async () => {
  const game = await open({ ...ONLINE, ownsClock: true });
  const { at, click, page } = game;
  // Under the test's clock, any two clicks in one place are a double tap.
  const goBack = () => at('back').press('Enter').then(game.settled);
  await click('help', 'teachers', 'check');
  await chooseLists(game, CLASS);
  await at('class').waitFor();
  await publishUpdate(game);
  await goBack();
  await goBack();
  await click('back');
  await page.clock.runFor(60_000);
  await click('help', 'teachers', 'check');
  expect([await at('class-row').count(), await hasUpdate(game)]).toEqual([6, true]);

  await Promise.all([page.waitForEvent('download'), at('export-class').click()]);
  await goBack();
  await goBack();
  await reloadedBy(game, () => at('back').click());
  expect(await isNewer(game)).toBe(true);
});

test('while an update waits, the older game has all its parts', async () => {
  const game = await open(ONLINE);
  await game.page.evaluate(() => (ServiceWorker.prototype.postMessage = () => undefined));
  await publishUpdate(game);
  await useEveryPart(game);
  expect(await isNewer(game)).toBe(false);
});

test('a tab that is left on the older game comes back to its round in the newer', async () => {
  const game = await open({ ...ONLINE, link: '#111' });
  await game.keys('13');
  const other = await game.openTab();
  game.server.publish(OPEN_SITE);
  await reloadedBy(other, () => show(other));
  expect([await isNewer(game), await isNewer(other)]).toEqual([false, true]);

  await reloadedBy(game, () => show(game));
  expect([await isNewer(game), await game.board()]).toEqual([true, '113']);
  await game.click('home');
  await useEveryPart(game);
});

test('a game that is stored nowhere, and was replaced, tells a player who is online to reload', async () => {
  const game = await open({ ...FIRST_VISIT, script: 'delete Navigator.prototype.serviceWorker' });
  const { page, at, click, text } = game;
  await click('settings');
  game.server.publish(OPEN_SITE);
  await at('language').selectOption('fr');
  await click('licences');
  await expect
    .poll(() => page.getByRole('alert').allTextContents())
    .toEqual([
      'That language could not be loaded. Reload the page, and try again.',
      'Part of the game did not load. Reload the page, and try again.',
    ]);
  await click('back', 'help', 'teachers', 'check');
  await expect
    .poll(() => text('verdict'))
    .toBe('The checker could not be loaded. Reload the page, and try again.');

  await page.context().setOffline(true);
  await chooseLists(game, CLASS);
  await expect
    .poll(() => text('verdict'))
    .toMatch(/^The checker could not be loaded\. Connect to the internet/);
  await page.context().setOffline(false);
  await reload(game);
  game.problems.length = 0;
  await useEveryPart(game);
});

test('a first visit that loses its connection says so, and a reload mends it', async () => {
  const { server, mend } = await spoiltServer(/screens-/, 'a download that is cut short');
  const game = await open({ ...FIRST_VISIT, server });
  expect(await game.text('stopped')).toBe('Part of the game did not load. Reload the page, and try again.');
  mend();
  await untilStored(game);
  await reloadedBy(game, () => game.at('reload').click());
  game.problems.length = 0;
  await game.click('settings');
  await game.at('import').waitFor();
});
