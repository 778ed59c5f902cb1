// Puts the browser's storage in the states that a player can meet.
import assert from 'node:assert/strict';
import { until } from './until.mjs';

/** Runs in the page. Chromium trusts the free space that it last saw, until a write asks for more. */
function askForAllSpace() {
  let terabyte = new Blob([new Uint8Array(2 ** 25)]);
  while (terabyte.size < 2 ** 40) terabyte = new Blob(Array(32).fill(terabyte));
  return new Promise((resolve) => {
    const request = indexedDB.open('filler');
    request.onupgradeneeded = () => {
      request.result.createObjectStore('filler').put(terabyte, 0);
      request.transaction.onabort = ({ target }) => resolve(target.error.name);
    };
    request.onerror = (event) => event.preventDefault();
  });
}

/** Gives the function that makes room again. */
export async function fillStorage({ page }) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  assert.equal(await page.evaluate(askForAllSpace), 'QuotaExceededError');
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

/** Runs in the page. The next transaction's requests hear nothing, as when Chromium aborts one early. */
export function silenceNextRequests() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...options) {
    IDBDatabase.prototype.transaction = transaction;
    const next = this.transaction(...options);
    for (const type of ['success', 'error']) {
      next.addEventListener(type, (event) => event.stopPropagation(), { capture: true });
    }
    return next;
  };
}

/** Runs in the page. */
function openDatabase() {
  return new Promise((resolve) => {
    indexedDB.open('tower-of-hanoi').onsuccess = ({ target }) => resolve(target.result);
  });
}

/** Makes every write wait, as on a very slow disk. Gives the function that lets them through. */
export async function stallStorage({ page }) {
  const database = await page.evaluateHandle(openDatabase);
  await database.evaluate((database) => {
    const files = database.transaction('files', 'readwrite').objectStore('files');
    const stall = () => database.isReleased || (files.count().onsuccess = stall);
    stall();
  });
  return () => database.evaluate((database) => void ((database.isReleased = true), database.close()));
}

/** Runs in the page: the text of each saved file, by its name. */
export async function readSavedFiles() {
  const opening = indexedDB.open('tower-of-hanoi');
  // Making the database is the game's job.
  opening.onupgradeneeded = () => opening.transaction.abort();
  await new Promise((resolve) => (opening.onsuccess = opening.onerror = resolve));
  if (opening.error) return {};
  const files = opening.result.transaction('files').objectStore('files');
  const [names, contents] = [files.getAllKeys(), files.getAll()];
  await new Promise((resolve) => (files.transaction.oncomplete = resolve));
  opening.result.close();
  const text = (index) => new TextDecoder().decode(contents.result[index]);
  return Object.fromEntries(names.result.map((name, index) => [name, text(index)]));
}

export function savedFiles({ page }) {
  return page.evaluate(readSavedFiles);
}

export function untilSaved(tab, pattern) {
  return until(
    async () => pattern.test(Object.values(await savedFiles(tab)).join()),
    `a save with ${pattern}`,
  );
}

/** Leaves the game, replaces saved files by name or with null removes them, and comes back. */
export async function replaceFiles({ page, settled }, files) {
  const game = page.url();
  await page.goto(new URL('manifest.webmanifest', game).href);
  const database = await page.evaluateHandle(openDatabase);
  await database.evaluate(async (database, files) => {
    // The game's last save, which would otherwise be laid over these.
    localStorage.removeItem('hanoi-unsaved');
    const store = database.transaction('files', 'readwrite').objectStore('files');
    for (const [name, text] of Object.entries(files)) {
      if (text === null) store.delete(name);
      else store.put(new TextEncoder().encode(text), name);
    }
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, files);
  await page.goto(game);
  await settled();
}

/** Runs in the page. The next write is never heard of again, as can happen when site data is cleared. */
export function loseNextWrite() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...options) {
    const next = transaction.apply(this, options);
    if (next.mode !== 'readwrite') return next;
    IDBDatabase.prototype.transaction = transaction;
    for (const type of ['success', 'error', 'complete', 'abort'])
      next.addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
    next.commit = () => next.abort();
    return next;
  };
}

export async function clearSiteData({ page }, storageTypes) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes });
}
