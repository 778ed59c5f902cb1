import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { App, scratch } from '../support/app.mjs';
import { chooseFile } from '../support/desktop.mjs';
import { until } from '../support/until.mjs';

const LIVE = ['live-a.json', 'live-b.json'];

function savedGame() {
  const dir = scratch();
  cpSync(join(root, 'tests/saves/v1'), dir, { recursive: true });
  return dir;
}

const read = (dir, name) => readFileSync(join(dir, name), 'utf8');

test('a damaged copy is kept aside and logged, and the other loads', async () => {
  const dir = savedGame();
  writeFileSync(join(dir, LIVE[0]), Buffer.alloc(500));
  const app = await App.launch({ dir });
  expect(await app.text('notice')).toBe(
    'One copy of your saved game was damaged, so the game opened the other copy.',
  );
  await app.click('free-play');
  expect(await app.position()).toBe('1112');
  await app.quit();
  expect(read(dir, `damaged-1-${LIVE[0]}`)).toBe('\0'.repeat(500));
  expect(read(dir, 'hanoi.log')).toContain('Recovered');
  expect(await (await App.launch({ dir })).text('notice')).toBe(null);
});

test('a save from a newer version survives play and quitting untouched', async () => {
  const dir = savedGame();
  writeFileSync(join(dir, LIVE[1]), '{"version":99,"seq":1000,"data":"from the future"}');
  const saves = () =>
    readdirSync(dir)
      .filter((name) => name.endsWith('.json'))
      .map((name) => [name, read(dir, name)]);
  const before = saves();
  const app = await App.launch({ dir });
  expect(await app.text('notice')).toContain('newer version');
  await app.play(3);
  await app.win();
  await app.quit();
  expect(saves()).toEqual(before);
});

test('on a full disk play goes on with a notice, and saving resumes', async () => {
  const app = await App.launch();
  await app.play(3);
  await until(() => app.saved().every((copy) => copy.includes('freeRound')), 'both copies');
  for (const name of LIVE) {
    rmSync(join(app.dir, name));
    symlinkSync('/dev/full', join(app.dir, name));
  }
  await app.keys('1312');
  await expect.poll(() => app.text('notice')).toMatch(/not being saved\. The device is full/);
  await expect.poll(() => app.position()).toBe('123');
  for (const name of LIVE) rmSync(join(app.dir, name));
  await expect.poll(() => app.text('notice')).toBe(null);
  await app.kill();

  const relaunched = await App.launch({ dir: app.dir });
  await relaunched.click('free-play');
  expect(await relaunched.position()).toBe('123');
});

test('a folder that cannot be made stops neither the start nor later saving', async () => {
  const blocked = join(scratch(), 'blocked');
  writeFileSync(blocked, '');
  const app = await App.launch({ dir: join(blocked, 'saves') });
  await expect.poll(() => app.text('notice')).toContain('not being saved');
  await app.play(3);
  await app.win();
  rmSync(blocked);
  mkdirSync(blocked);
  await expect.poll(() => app.text('notice')).toBe(null);
  expect(read(app.dir, 'history-0001-a.json')).toContain('"moves":7');
});

test.each([
  ['deleted', () => undefined, 'saving them again', 2],
  [
    'replaced by a backup',
    (dir) => cpSync(savedGame(), dir, { recursive: true }),
    'added to your progress',
    11,
  ],
])('a folder that is %s while the game runs loses nothing', async (_, refill, notice, rounds) => {
  const app = await App.launch({ args: ['111'] });
  await app.win();
  await app.untilSaved(/"count":1/);
  await until(() => !app.saved().join().includes('"record"'), 'the save to end');
  rmSync(app.dir, { recursive: true });
  refill(app.dir);
  await app.click('again');
  await expect.poll(() => app.text('notice')).toContain(notice);
  await app.win();
  // The new folder is locked as the old one was.
  const second = await App.launch({
    dir: app.dir,
    env: { DBUS_SESSION_BUS_ADDRESS: 'unix:path=/nonexistent' },
  });
  expect(await second.text('notice')).toContain('another window');
  await second.kill();
  await app.quit();

  const relaunched = await App.launch({ dir: app.dir });
  expect(await relaunched.text('notice')).toBe(null);
  expect((await relaunched.ask({ type: 'history', page: 0 })).items).toHaveLength(rounds);
});

test('an export shows how far it has got', async () => {
  const app = await App.launch({ dir: savedGame() });
  await app.click('records');
  await app.run(() => {
    const note = () => (window.percent = document.querySelector('progress')?.value ?? window.percent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await app.click('export-stepsCsv');
  await chooseFile(join(scratch(), 'steps.csv'));
  await expect.poll(() => app.text('outcome')).toBe('The file is saved.');
  expect([await app.run(() => window.percent > 0), await app.count('progress')]).toEqual([true, 0]);
});

test('a failed export names its fault', async () => {
  const app = await App.launch();
  await app.click('settings', 'export-progress');
  await chooseFile('/proc/hanoi.json');
  await expect
    .poll(() => app.text('outcome'))
    .toMatch(
      /^The file could not be saved: (The file or its folder is missing|The game is not allowed to use that file or folder)\.$/,
    );
});

test('progress moves to a new device by one file, and erasing asks first', async () => {
  const file = join(scratch(), 'progress.json');
  const old = await App.launch({ dir: savedGame() });
  await old.click('settings', 'export-progress');
  await chooseFile(file);
  await expect.poll(() => old.text('outcome')).toBe('The file is saved.');
  await old.quit();

  let app = await App.launch();
  const importFile = async (path) => (await app.click('import'), chooseFile(path));
  await app.click('settings');
  await importFile(join(root, 'LICENSE'));
  await expect.poll(() => app.text('outcome')).toContain('not a progress file');
  await importFile(file);
  await app.find('confirm');
  expect(await app.run(() => document.querySelector('dialog').textContent)).toContain(
    'It adds 9 finished games, 1 campaign score, 1 daily result, 3 unfinished games and 1 lesson.',
  );
  await app.click('confirm');
  await importFile(file);
  await expect.poll(() => app.text('outcome')).toContain('already here');
  await app.untilSaved(/"count":1/);
  await app.kill();

  app = await App.launch({ dir: app.dir });
  await app.click('records');
  await expect.poll(() => app.text('score-name')).toBe('<b>Zoë</b> 龍');
  await app.click('back', 'settings', 'erase', 'confirm');
  await expect.poll(() => readdirSync(app.dir).filter((name) => name.startsWith('history'))).toEqual([]);
  await app.click('back', 'records');
  await expect.poll(() => app.text('history')).toContain('Every game that you finish');
});
