// The tab that is used is the tab that saves.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { PLAIN_SITE } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { fillStorage, savedFiles, stallStorage, untilSaved } from '../support/storage.mjs';
import { hide, reloadedBy, setHidden, show } from '../support/visibility.mjs';

const DESKTOP = { size: [1024, 768], site: PLAIN_SITE };
const NO_LOCKS = () => delete Navigator.prototype.locks;
/** As a tab that the browser has frozen. */
const beDeaf = () => (BroadcastChannel.prototype.addEventListener = () => undefined);

const playHere = (tab) => reloadedBy(tab, () => tab.at('take-over').click());
const heldLocks = ({ page }) => page.evaluate(async () => (await navigator.locks.query()).held.length);

test.each([
  ['with locks', undefined],
  ['with none', NO_LOCKS],
])('%s, a tab that opens takes over after the other’s last save', async (_, script) => {
  const first = await open({ ...DESKTOP, link: '#1111', script });
  await first.page.evaluate(() => (window.setTimeout = () => 0));
  await first.page.keyboard.type('12');
  await expect.poll(first.board).toBe('1112');

  const second = await first.openTab('#1111');
  expect([await second.board(), await second.at('notice').count()]).toEqual(['1112', 0]);
  expect(await first.page.locator('body').innerText()).toMatch(
    /^The game is open in another tab\.\s+Play here$/,
  );
  await first.page.keyboard.type('23?');
  expect(await first.page.getByRole('button').count()).toBe(1);

  await second.keys('13');
  await playHere(first);
  await second.at('take-over').waitFor();
  await first.click('resume');
  expect([await first.board(), await first.text('moves')]).toEqual(['1132', '2']);
});

test('a daily that is won in a second tab counts, once that tab is closed too', async () => {
  const first = await open(DESKTOP);
  const second = await first.openTab('#daily');
  await second.keys(taps(await second.board()));
  await second.at('result').waitFor();
  await second.page.close();
  await reloadedBy(first, () => show(first));
  expect(await first.text('daily-streak')).toBe('1');
});

test('each tab has the other’s settings and wins, in its export too', async () => {
  const first = await open(DESKTOP);
  await first.click('settings', 'sound');
  const second = await first.openTab('#11');
  await second.keys(taps('11'));
  await second.click('home', 'settings', 'clock');

  await reloadedBy(first, () => first.page.evaluate(() => dispatchEvent(new Event('focus'))));
  await first.click('settings');
  expect([await first.at('sound').isChecked(), await first.at('clock').isChecked()]).toEqual([false, false]);
  const [download] = await Promise.all([first.page.waitForEvent('download'), first.click('export-progress')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"puzzle": ?"11"/);
});

test('Solve in one tab leaves the other no Perfect', async () => {
  const first = await open({ ...DESKTOP, link: '#daily' });
  const second = await first.openTab('#daily');
  const start = await second.board();
  await second.click('solve', 'confirm');
  await expect.poll(second.board).not.toBe(start);

  await playHere(first);
  await first.click('restart');
  await first.keys(taps(start));
  expect(await first.text('result')).toMatch(/solution/i);
  expect(await first.text('result')).not.toMatch(/perfect/i);
});

test('a tab whose round was finished elsewhere comes back to the home screen', async () => {
  const first = await open({ ...DESKTOP, link: '#11' });
  await first.keys('12');
  const second = await first.openTab('#11');
  await second.keys('1323');
  await playHere(first);
  await first.click('records');
  expect(await first.text('history')).toContain('2 disks');
});

test('a link that is followed in the tab that gave way opens there', async () => {
  const first = await open({ ...DESKTOP, link: '#111' });
  const second = await first.openTab();
  await first.at('take-over').waitFor();
  await reloadedBy(first, () => first.page.evaluate(() => void (location.hash = '#4pegs:1111')));
  expect(await first.board('code')).toBe('4pegs:1111');
  await second.at('take-over').waitFor();
});

test('a tab that is opened in the background takes nothing until it is shown', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  const page = await game.page.context().newPage();
  await page.addInitScript(`(${setHidden})(true); document.hasFocus = () => false`);
  await page.goto(`${game.server.url}#1111`);
  await game.keys('12');
  await untilSaved(game, /12:\d+/);
  expect(await game.at('take-over').count()).toBe(0);

  await show({ page });
  await page.locator('[data-position="1112"]').waitFor();
  await game.at('take-over').waitFor();
});

test('a hidden tab holds up no other, and though it heard nothing it loads afresh on its return', async () => {
  const frozen = await open({ ...DESKTOP, link: '#1111', script: beDeaf });
  await frozen.keys('12');
  await hide(frozen);
  await expect.poll(() => heldLocks(frozen)).toBe(0);
  const next = await frozen.openTab('#1111');
  await next.keys('13');
  await next.page.close();
  await reloadedBy(frozen, () => show(frozen));
  expect(await frozen.board()).toBe('1132');
});

test('a tab that is returned to with no other about goes on as it was', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  await game.page.evaluate(() => (window.isFirstPage = true));
  await hide(game);
  await expect.poll(() => heldLocks(game)).toBe(0);
  await show(game);
  await expect.poll(() => heldLocks(game)).toBe(1);
  expect(await game.page.evaluate(() => window.isFirstPage)).toBe(true);
});

test('a tab that never answers is taken over all the same, and then overwrites nothing', async () => {
  const first = await open({ ...DESKTOP, link: '#111', script: beDeaf });
  const second = await first.openTab('#1111');
  await second.keys('12');
  await untilSaved(second, /12:\d+/);
  await first.page.keyboard.type('13');
  await first.at('take-over').waitFor();
  expect(Object.values(await savedFiles(first)).join()).not.toMatch(/13:\d+/);
});

test('a page that is kept for the Back button lets go, and loads afresh on its return', async () => {
  const kept = await open({ ...DESKTOP, link: '#1111', script: beDeaf });
  const hear = (type) =>
    kept.page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
  await kept.keys('12');
  await hear('pagehide');
  await expect.poll(() => heldLocks(kept)).toBe(0);
  const next = await kept.openTab('#1111');
  await next.keys('13');
  await next.page.close();
  await reloadedBy(kept, () => hear('pageshow'));
  expect(await kept.board()).toBe('1132');
});

test('a tab that gave way does not bring back what another erased', async () => {
  const first = await open({ ...DESKTOP, link: '#11' });
  await first.keys(taps('11'));
  const second = await first.openTab();
  await second.click('settings', 'erase', 'confirm');
  await playHere(first);
  await first.click('free-play');
  await first.keys('12');
  await untilSaved(first, /"steps":"12:\d+"/);
  expect(Object.values(await savedFiles(first)).join()).not.toContain('"puzzle":"11"');
});

test('play that cannot be saved goes from tab to tab, and is saved once there is room', async () => {
  const first = await open({ ...DESKTOP, link: '#1111' });
  const makeRoom = await fillStorage(first);
  await first.keys('12');
  const second = await first.openTab('#1111');
  await second.keys('13');
  await expect.poll(() => second.text('notice')).toContain('The device is full.');

  await playHere(first);
  expect(await first.board()).toBe('1132');
  await makeRoom();
  await untilSaved(first, /12:\d+.* 13:\d+/);
  await expect.poll(() => first.at('notice').count()).toBe(0);
});

test('a takeover during a slow save loses no move', async () => {
  const first = await open({ ...DESKTOP, link: '#1111' });
  const letThrough = await stallStorage(first);
  await first.keys('1213');
  const opening = first.openTab('#1111');
  await first.at('take-over').waitFor();
  await letThrough();
  expect(await (await opening).board()).toBe('1132');
});

test('of tabs that open at the same moment, exactly one plays', async () => {
  const first = await open(DESKTOP);
  await first.page.evaluate(() => [1, 2, 3].forEach(() => window.open(location.href, '_blank', 'noopener')));
  const playing = () =>
    Promise.all(
      first.page
        .context()
        .pages()
        .map((page) => page.locator('h1').innerText()),
    );
  const waiting = Array(3).fill('The game is open in another tab.');
  await expect.poll(async () => (await playing()).sort()).toEqual([...waiting, 'Tower of Hanoi']);
});
