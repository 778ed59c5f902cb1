// The service worker: visits with no network, and updates.
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { OPEN_SITE, PLAIN_SITE } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';

async function installed(options) {
  const game = await open({ size: [1024, 768], site: PLAIN_SITE, ...options });
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return game;
}

async function forgetHttpCache({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

/** The open site stands for the newer game. */
async function publishUpdate({ page, server }) {
  server.publish(OPEN_SITE);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
}

/** Only the newer game knows a public address. */
async function isNewer({ page, at }) {
  await at('resume').waitFor();
  return (await page.getByRole('button', { name: 'Copy the link' }).count()) === 1;
}

test('after one visit the whole game works with no network', async () => {
  const game = await installed();
  game.server.close();
  await forgetHttpCache(game);
  await game.page.close();

  const { page, at, click, keys } = await game.openTab('index.html?from=chat#111');
  await keys(taps('111'));
  await click('review');
  await at('scrubber').waitFor();
  await click('back', 'home', 'settings');
  await page.getByText('Licences').click();
  await page.getByText('workbox-core').waitFor();
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (face) => (await face.load()).status)),
  );
  expect(fonts).toEqual(Array(8).fill('loaded'));
});

test('an installed game changes its language with no network', async () => {
  const game = await installed();
  game.server.close();
  await forgetHttpCache(game);
  await game.click('settings');
  await game.at('language').selectOption('ru');
  await game.page.getByRole('heading', { name: 'Настройки' }).waitFor();
});

test('Chromium finds nothing against installing it', async () => {
  const { page } = await installed();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('an update waits out a round and its reloads, and is taken at rest on the home screen', async () => {
  const game = await installed({ link: '#1111', ownsClock: true });
  const { page, click, keys, board, settled } = game;
  await keys('12');
  await publishUpdate(game);
  await page.evaluate(() => (window.isFirstPage = true));
  await page.clock.runFor(60_000);
  await keys('13');
  expect([await board(), await page.evaluate(() => window.isFirstPage)]).toEqual(['1132', true]);
  await page.reload();
  expect(await isNewer(game)).toBe(false);

  await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), game.at('home').click()]);
  await settled();
  game.server.close();
  await click('free-play', 'pause');
  expect([await isNewer(game), await board()]).toEqual([true, '1132']);
});

test('an update that another tab takes leaves a round alone, with all its screens', async () => {
  const game = await installed({ link: '#111' });
  await game.keys('13');
  const other = await game.openTab();
  const reloaded = other.page.waitForEvent('load', { timeout: 60_000 });
  game.server.publish(OPEN_SITE);
  await other.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await reloaded;
  await forgetHttpCache(game);

  await game.page.bringToFront();
  await game.click('pause');
  expect(await isNewer(game)).toBe(false);
  await game.page.getByRole('button', { name: 'Settings' }).click();
  await game.page.getByText('Licences').click();
  await game.page.getByText('workbox-core').waitFor();
});

test('a first visit that loses its connection says so, and a reload mends it', async () => {
  const { page, at, click, text, problems } = await open({ site: PLAIN_SITE, serviceWorkers: 'block' });
  await page.route('**/Routed-*.js', (route) => route.abort());
  await page.reload();
  expect(await text('stopped')).toContain('Check your connection, and reload.');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), at('reload').click()]);
  problems.length = 0;
  await click('settings');
  await at('import').waitFor();
});
