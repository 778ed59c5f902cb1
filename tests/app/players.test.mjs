import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { By, Key } from 'selenium-webdriver';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { App, scratch } from '../support/app.mjs';
import { chooseFile } from '../support/desktop.mjs';

async function switchTo(app, name) {
  if ((await app.text('players')) === name) return;
  await app.click('players');
  await app.find('player');
  await app.driver
    .findElement(By.xpath(`//*[@data-testid="player"][normalize-space()="${name}"]`))
    .sendKeys(Key.RETURN);
  await expect.poll(() => app.text('players')).toBe(name);
}

const roundsOf = async (app) => (await app.ask({ type: 'history', page: 0 })).items.length;

test('two players each keep a streak for three days', async () => {
  const dir = scratch();
  for (const day of [1, 2, 3]) {
    const app = await App.launch({ dir, date: `2026-03-0${day}T16:00Z` });
    if (day === 1) {
      await app.click('settings', 'add-player');
      await app.type('first-name', 'Ann');
      await app.type('player-name', 'Bo\n');
    }
    const names = day % 2 ? ['Bo', 'Ann'] : ['Ann', 'Bo'];
    await expect.poll(() => app.text('players')).toBe(names[0]);
    for (const name of names) {
      await switchTo(app, name);
      await app.click('daily-play');
      await app.find('board');
      expect(await app.text('playing')).toBe(name);
      await app.win();
      await app.click('home');
      await expect.poll(() => app.text('daily-streak')).toBe(String(day));
    }
    await app.quit();
  }
});

test('a released save becomes the first player, a file a second, and removing either leaves the other', async () => {
  const dir = scratch();
  cpSync(join(root, 'tests/saves/v1'), dir, { recursive: true });
  let app = await App.launch({ dir });
  expect(await app.text('players')).toBe(null);
  await app.click('settings', 'import');
  await chooseFile(join(root, 'tests/saves/v2-travelled-export.json'));
  await app.click('import-new');
  await app.type('player-name', '../Mai\n');
  await expect.poll(() => app.text('outcome')).toBe('The progress is imported.');
  await app.kill();

  app = await App.launch({ dir });
  expect([await app.text('players'), await roundsOf(app)]).toEqual(['../Mai', 3]);
  expect(readdirSync(join(dir, 'players'))).toEqual([expect.stringMatching(/^[0-9a-f]{16}$/)]);
  await app.quit();

  for (const [gone, rounds, hasFiles] of [
    ['../Mai', 9, () => readdirSync(join(app.dir, 'players')).length > 0],
    ['<b>Zoë</b> 龍', 3, () => existsSync(join(app.dir, 'live-b.json'))],
  ]) {
    const copy = scratch();
    cpSync(dir, copy, { recursive: true });
    app = await App.launch({ dir: copy });
    await switchTo(app, gone);
    await app.click('settings', 'remove-player', 'confirm');
    await expect.poll(hasFiles).toBe(false);
    await app.quit();
    app = await App.launch({ dir: copy });
    expect([await app.text('players'), await app.text('notice'), await roundsOf(app)]).toEqual([
      null,
      null,
      rounds,
    ]);
    await app.kill();
  }
});
