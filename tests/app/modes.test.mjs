import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, scratch } from '../support/app.mjs';
import { chooseFile, clipboard } from '../support/desktop.mjs';
import { RACES } from '../support/released.mjs';

const NAME = '<b>Zoë</b> 龍';

test('a whole campaign reaches the Top 5, across a relaunch', async () => {
  let app = await App.launch();
  await app.click('campaign-play');
  await app.find('board');
  await app.keys('h');
  await app.click('confirm');
  const stars = [];
  for (let level = 1; level <= 6; level++) {
    await expect.poll(() => app.position()).toBe('1'.repeat(level + 2));
    if (level === 4) {
      const score = await app.text('score');
      await app.keys('1213');
      await expect.poll(() => app.position()).toBe('111132');
      await app.quit();
      app = await App.launch({ dir: app.dir });
      await app.find('start-over');
      await app.click('campaign-play');
      expect([await app.position(), await app.text('score')]).toEqual(['111132', score]);
    }
    await app.win();
    stars.push(await app.data('result', 'stars'));
    if (level < 6) await app.click('next');
  }
  expect(stars.join('')).toBe('233333');
  expect(Number(await app.text('score'))).toBeGreaterThanOrEqual(6200);

  await app.type('name', NAME);
  await app.submit();
  await expect.poll(() => app.text('score-name')).toBe(NAME);
  await app.quit();
  app = await App.launch({ dir: app.dir });
  await app.click('records');
  await expect.poll(() => app.text('score-name')).toBe(NAME);
  expect(await app.count('b')).toBe(0);

  const csv = join(scratch(), 'steps.csv');
  await app.click('export-stepsCsv');
  await chooseFile(csv);
  await expect.poll(() => app.text('outcome')).toBe('The file is saved.');
  // A heading, the hint and every move.
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(2 + 7 + 15 + 31 + 63 + 127 + 255);
});

test('a daily is cleared, shared, and keeps a streak the next day', async () => {
  const first = await App.launch({ date: '2026-01-01T16:00Z' });
  expect([await first.text('daily-number'), await first.text('daily-streak')]).toEqual(['1', null]);
  await first.click('daily-play');
  expect(await first.position()).toBe('32131');
  await first.win();
  await first.click('home');
  await expect.poll(() => first.text('daily-streak')).toBe('1');
  await first.click('share');
  await expect
    .poll(clipboard)
    .toMatch(
      /^Tower of Hanoi · Daily 1\n(🟩){5} First try!\n11 moves \(fewest: 11\) · \d+:\d\d · no hints\n1-day streak$/u,
    );
  await first.quit();

  const app = await App.launch({ dir: first.dir, date: '2026-01-02T16:00Z' });
  expect([await app.text('daily-number'), await app.text('daily-streak')]).toEqual(['2', '1']);
});

test('a race opens from the command line, outlasts a relaunch, and is answered with a code that can be pasted', async () => {
  const first = await App.launch({ args: [`${RACES.threeDisks}.`] });
  await first.find('rival');
  await first.keys('1312');
  await expect.poll(() => first.position()).toBe('123');
  await first.quit();

  const app = await App.launch({ dir: first.dir });
  await app.click('resume-race');
  await app.win();
  await app.click('challenge');
  await expect.poll(clipboard).toMatch(/our race.*\nrace:[a-z2-7]+$/);
  await app.click('close', 'home', 'custom');
  await app.type('puzzle-code', clipboard().split('\n')[1]);
  await app.click('custom-play');
  await app.find('rival');
  expect(await app.position()).toBe('111');
});

test('the legend is told in full, in the web view that ships', async () => {
  const app = await App.launch({ env: { LC_ALL: 'C' } });
  await app.click('journey', 'legend');
  await app.type('legend-move', '18446744073709551615');
  await expect.poll(() => app.data('golden-tower', 'position')).toBe('3'.repeat(64));
  expect(await app.text('legend-time')).toContain('584,554,049,253 years');
});

test('the editor follows a drag', async () => {
  const app = await App.launch();
  await app.click('custom');
  await app.drag('peg-1', 'peg-3');
  await expect.poll(() => app.text('draft-code')).toBe('113');
  expect(await app.text('draft-minimum')).toBe('Can be solved in 6 moves');
});

test.each([
  ['twins:11x11-1212', '12 12 13', '3122x', '23 23 12 32 32 31 21'],
  ['magnets:122', '13 21', '321f13', '23 12 23'],
])('%s opens from the command line, resumes after a relaunch and is won', async (code, first, left, rest) => {
  let app = await App.launch({ args: [code] });
  await app.find('board');
  await app.keys(first.replaceAll(' ', ''));
  await expect.poll(() => app.position()).toBe(left);
  await app.quit();
  app = await App.launch({ dir: app.dir, args: [code] });
  await expect.poll(() => app.position()).toBe(left);
  await app.keys(rest.replaceAll(' ', ''));
  await expect.poll(() => app.text('result')).toContain('Perfect');
});
