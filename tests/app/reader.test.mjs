import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App } from '../support/app.mjs';
import { open } from '../support/each-browser-test.mjs';
import { IS_FULL_MATRIX } from '../support/matrix.mjs';
import { AUDIBLE, readEveryText, startOrca } from '../support/orca.mjs';
import { describeBody, rebuildBody } from '../support/replica.mjs';
import { SAMPLE_SCENES, enter, optionsOf, scenes } from '../support/scenes.mjs';

const oneLine = (text) => text.replace(/\s+/g, ' ');

test('Orca speaks each pick-up, drop, refusal, hint and win once', async () => {
  const spoken = await startOrca();
  const app = await App.launch({ env: AUDIBLE });
  const expected = [];
  const hear = async (words) => {
    expected.push(words);
    await expect.poll(tally).toEqual(expected.map((each) => [each, times(each, expected)]));
  };
  const times = (words, among) => among.filter((each) => each.startsWith(words)).length;
  const tally = () => expected.map((each) => [each, times(each, spoken())]);

  await expect.poll(() => spoken().join()).toContain('Tower of Hanoi');
  await app.click('disks-more');
  await hear('Disks 4');
  await app.click('custom');
  await app.type('puzzle-code', '11');
  await app.submit();
  await hear(
    'Free play. Never put a disk on a smaller one. Left peg: disks 1, 2 from the top. Middle peg: empty.',
  );
  for (const [key, words] of [
    ['2', 'The middle peg is empty.'],
    ['2', 'The middle peg is empty.'],
    ['1', 'Picked up disk 1.'],
    ['2', 'Disk 1 to the middle.'],
    ['1', 'Picked up disk 2.'],
    ['2', 'Disk 2 is too big to sit on disk 1.'],
    ['3', 'Disk 2 to the right.'],
    ['h', 'Hint. Start at the middle peg.'],
    ['2', 'Picked up disk 1.'],
    ['3', 'Solved! dialog'],
  ]) {
    await app.keys(key);
    await hear(words);
  }
  const result = spoken().find((words) => words.startsWith('Solved! dialog'));
  expect(result).toMatch(/moves 3 fewest possible 3/i);
  expect(result).not.toMatch(/Review|Home/);
});

test('a screen reader can go through the text of a lesson, a round and the records without a crash', async () => {
  const app = await App.launch({ env: AUDIBLE, date: '2026-12-25T08:00:00Z' });
  const reads = async (words) => {
    await expect.poll(() => readEveryText(app)).toContain(words);
    expect(readFileSync(join(app.dir, 'hanoi.log'), 'utf8')).not.toContain('process ended');
  };
  await reads('Campaign');
  await app.click('journey', 'lesson-2');
  await reads('make a small tower');
  await app.click('home', 'daily-play', 'hint');
  await reads('disk 1 to the');
  await app.win();
  await app.click('home', 'records');
  await reads('with a hint');
});

/** Enters a scene in Chromium, and gives its heading and a copy of its page. */
async function copyOf(scene) {
  const game = await open({ size: [1024, 768], ...optionsOf(scene) });
  await enter(game, scene);
  const heading = await game.page.locator('h1, dialog h2').last().innerText();
  const body = await game.page.evaluate(describeBody);
  await game.close();
  return { heading, body };
}

test('a screen reader can go through all the text of each scene', { timeout: 1_800_000 }, async () => {
  const app = await App.launch({ env: AUDIBLE });
  // The styles of the other screens come with the first of them.
  await app.click('settings', 'back');
  for (const name of IS_FULL_MATRIX ? Object.keys(scenes) : SAMPLE_SCENES) {
    const { heading, body } = await copyOf(scenes[name]);
    // Two scenes can share a heading, so the one before must be seen to go.
    await app.run(rebuildBody, []);
    await expect.poll(() => oneLine(readEveryText(app)), { message: name }).not.toContain(oneLine(heading));
    await app.run(rebuildBody, body);
    await expect.poll(() => oneLine(readEveryText(app)), { message: name }).toContain(oneLine(heading));
    expect(readFileSync(join(app.dir, 'hanoi.log'), 'utf8'), name).not.toContain('process ended');
  }
});
