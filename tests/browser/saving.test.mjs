// The web app's promise about saves.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { PLAIN_SITE } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import {
  clearSiteData,
  fillStorage,
  loseNextWrite,
  savedFiles,
  silenceNextRequests,
  stallStorage,
  untilSaved,
} from '../support/storage.mjs';

const DESKTOP = { size: [1024, 768], site: PLAIN_SITE };

function newProfile(preferences = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  mkdirSync(join(folder, 'Default'));
  writeFileSync(join(folder, 'Default/Preferences'), JSON.stringify(preferences));
  return folder;
}

async function kill({ page }) {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
}

const noNotice = ({ at }) => expect.poll(() => at('notice').count()).toBe(0);

test('a killed tab has saved its moves with no timer longer than a quarter second', async () => {
  const game = await open({ ...DESKTOP, link: '#11111', ownsClock: true, profile: newProfile() });
  const { page, at } = game;
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const move of ['13', '12', '32']) {
    await page.keyboard.type(move);
    await expect.poll(() => at('board').getAttribute('data-held')).toBeFalsy();
    await page.clock.runFor(200);
    await untilSaved(game, new RegExp(`${move}:\\d+`));
  }
  await page.clock.resume();
  await kill(game);
  const next = await game.openTab('#11111');
  expect([await next.board(), await next.text('moves')]).toEqual(['11122', '3']);
  await noNotice(next);
});

test('a tab that is closed saves what its timers had not', async () => {
  const game = await open({
    ...DESKTOP,
    link: '#111',
    script: () => (window.holdTimers = () => (window.setTimeout = () => 0)),
  });
  await game.page.evaluate(() => window.holdTimers());
  await game.page.keyboard.type('13');
  await expect.poll(game.board).toBe('113');
  await game.page.close();
  expect(await (await game.openTab('#111')).board()).toBe('113');
});

test('reloads in the middle of a save lose no move', async () => {
  const { page, at, board, settled } = await open({ ...DESKTOP, link: '#1111' });
  const reloadAtNextWrite = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      IDBObjectStore.prototype.put = put;
      location.reload();
      return put.apply(this, values);
    };
  };
  for (const [move, position] of [
    ['12', '1112'],
    ['13', '1132'],
    ['23', '1133'],
  ]) {
    await page.keyboard.type(move[0]);
    const loaded = page.waitForEvent('load');
    await page.evaluate(
      `(${reloadAtNextWrite})(); document.querySelector('[data-testid="peg-${move[1]}"]').click()`,
    );
    await loaded;
    await at('resume').waitFor();
    expect(await board()).toBe(position);
    await page.keyboard.press('Escape');
    await settled();
  }
});

test('with storage refused, the game says so and plays', async () => {
  const profile = newProfile({ profile: { default_content_setting_values: { cookies: 2 } } });
  const { at, click, keys, text } = await open({ ...DESKTOP, profile, isFirstVisit: true });
  await expect.poll(() => text('notice')).toContain('The browser does not let this site save anything.');
  await click('free-play');
  await keys(taps('111'));
  expect(await at('result').count()).toBe(1);
});

test('with storage full, play goes on with a notice, and saving resumes', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  const makeRoom = await fillStorage(game);
  await game.keys('12');
  await expect.poll(() => game.text('notice')).toContain('The device is full.');
  await game.keys('13');
  await makeRoom();
  await noNotice(game);
  await untilSaved(game, /12:\d+.* 13:\d+/);
});

test('a save that is aborted with no answer to its requests is told, and tried again', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  const makeRoom = await fillStorage(game);
  await game.page.evaluate(silenceNextRequests);
  await game.keys('12');
  await game.page.getByText('The device is full.').first().waitFor();
  await makeRoom();
  await untilSaved(game, /12:\d+/);
});

test('storage that is full at the start still gives what it holds', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  await game.keys('12');
  await game.click('home');
  await untilSaved(game, /12:\d+/);
  const makeRoom = await fillStorage(game);
  await game.page.reload();
  await game.click('free-play');
  await game.keys('13');
  await expect.poll(() => game.text('notice')).toContain('The device is full.');
  expect(await game.board()).toBe('1132');
  await makeRoom();
  await untilSaved(game, /12:\d+.* 13:\d+/);
  await noNotice(game);
});

test('a game whose database could not be read at first overwrites nothing, and keeps both', async () => {
  const game = await open({ ...DESKTOP, link: '#11' });
  await game.keys(taps('11'));
  await untilSaved(game, /"count":1/);
  await game.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('The connection was lost.', 'UnknownError');
    };
  });
  await game.page.reload();
  await game.click('free-play');
  await game.keys(taps('111'));
  await game.click('home');
  expect(await game.text('notice')).toContain('The connection was lost');
  await game.page.evaluate(() => delete indexedDB.open);
  await expect.poll(async () => (await savedFiles(game))['history-0001-a.json']).toMatch(/"puzzle":"111"/);
  expect((await savedFiles(game))['history-0001-a.json']).toMatch(/"puzzle":"11"/);
});

test('a save that is never heard of again is told, and tried again', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  await untilSaved(game, /"1111"/);
  await game.page.evaluate(loseNextWrite);
  await game.keys('12');
  await game.at('notice').getByText('The storage does not answer.').waitFor();
  await untilSaved(game, /12:\d+/);
  await noNotice(game);
});

test('“not being saved” stays in view over a result, even after it was dismissed', async () => {
  const game = await open({ link: '#11', size: [320, 568] });
  await fillStorage(game);
  await game.keys('12');
  await game.page.getByRole('button', { name: 'Close this message' }).click();
  await noNotice(game);
  await game.keys('1323');
  await game.at('result').getByTestId('home').scrollIntoViewIfNeeded();
  await game.at('notice').hover();
  expect(await game.text('notice')).toMatch(/^Your game is not being saved/);
  expect((await game.at('notice').boundingBox()).y).toBeGreaterThanOrEqual(0);
});

/** Tries to reload, and stays if it is asked. */
async function asksBeforeLeaving({ page, settled }) {
  let onDialog;
  const isAsked = await new Promise((resolve) => {
    onDialog = (dialog) => dialog.dismiss().then(() => resolve(true));
    page.on('dialog', onDialog).once('load', () => resolve(false));
    void page.evaluate(() => void setTimeout(() => location.reload()));
  });
  page.off('dialog', onDialog);
  await settled();
  return isAsked;
}

test('leaving asks first while play is unsaved, and only then', async () => {
  const game = await open(DESKTOP);
  const makeRoom = await fillStorage(game);
  await game.click('disks-more', 'free-play');
  await game.at('notice').waitFor();
  expect(await asksBeforeLeaving(game)).toBe(false);

  await game.click('resume');
  await game.keys('12');
  expect(await asksBeforeLeaving(game)).toBe(true);
  await makeRoom();
  await noNotice(game);
  expect(await asksBeforeLeaving(game)).toBe(false);
  expect(await game.text('moves')).toBe('1');
});

test('leaving asks first while a save is stuck, before that is told', async () => {
  const game = await open({ ...DESKTOP, link: '#1111' });
  await stallStorage(game);
  await game.keys('12');
  await game.at('time').getByText('0:01').waitFor();
  expect(await asksBeforeLeaving(game)).toBe(true);
});

test('site data that is cleared under an open game is written again, whole', async () => {
  const game = await open({ ...DESKTOP, link: '#11' });
  await game.keys(taps('11'));
  await untilSaved(game, /"count":1/);
  await clearSiteData(game, 'indexeddb');
  await game.click('home');
  await game.page.reload();
  await game.click('records');
  expect(await game.text('history')).toContain('2 disks');
  await noNotice(game);
});

test('site data that is cleared just after each move never stops the saving', async () => {
  const game = await open({ ...DESKTOP, link: '#11111' });
  const moves = taps('11111').match(/../g).slice(0, 8);
  for (const [done, move] of moves.entries()) {
    await game.page.keyboard.type(move);
    await clearSiteData(game, 'indexeddb');
    await game.keys('zy');
    await untilSaved(game, new RegExp(`"steps":"(\\d\\d:[^"]*?){${done + 1}} r:`));
  }
  await game.page.reload();
  expect([await game.text('moves'), await game.at('notice').count()]).toEqual(['8', 0]);
});

test('a core that crashes says so, and a reload comes back to the round', async () => {
  const game = await open({ link: '#111' });
  await game.keys('13');
  await untilSaved(game, /13:\d+/);
  await expect(game.core.call('crash')).rejects.toThrow('unreachable');
  expect(await game.text('stopped')).toBe('The game has stopped. Your saved progress is safe.');
  await game.at('reload').click();
  await game.at('resume').waitFor();
  expect(await game.board()).toBe('113');
});

test('a reload keeps the moves that a slow disk had not taken yet, and never brings them back later', async () => {
  const game = await open({ ...DESKTOP, link: '#11111' });
  const { page, keys, settled, text } = game;
  page.on('dialog', (dialog) => dialog.accept());
  await untilSaved(game, /11111/);
  await stallStorage(game);
  await keys('1312');
  await page.reload().then(settled);
  expect(await text('moves')).toBe('2');
  await untilSaved(game, /12:\d+/);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['hanoi-language']);
});
