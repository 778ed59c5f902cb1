import { Key } from 'selenium-webdriver';
import { expect, test } from 'vitest';
import { App } from '../support/app.mjs';
import { xdotool } from '../support/desktop.mjs';
import { solution, taps } from '../support/solution.mjs';

async function freePlay(disks = 3) {
  const app = await App.launch();
  await app.play(disks);
  return app;
}

const CONTROLS = {
  drag: (app, from, to) => app.drag(`peg-${from}`, `peg-${to}`),
  taps: (app, from, to) => app.click(`peg-${from}`, `peg-${to}`),
  digits: (app, from, to) => app.keys(`${from}${to}`),
  arrows(app, from, to) {
    const reach = (peg) => Key.ARROW_LEFT.repeat(2) + Key.ARROW_RIGHT.repeat(peg - 1);
    return app.keys(`${reach(from)}${Key.RETURN}${reach(to)} `);
  },
};

test.each(Object.keys(CONTROLS))('three disks are won by %s', async (control) => {
  const app = await freePlay();
  for (const [from, to] of solution('111')) await CONTROLS[control](app, from, to);
  await expect.poll(() => app.text('result')).toContain('That is your best so far');
  expect([await app.position(), await app.text('moves'), await app.text('minimum')]).toEqual([
    '333',
    '7',
    '7',
  ]);
  await app.click('next');
  await expect.poll(() => app.position()).toBe('1111');
});

test('an illegal drop leaves the disk in the hand with its reason, and a tap tries again', async () => {
  const app = await freePlay();
  await app.drag('peg-1', 'peg-3');
  await app.drag('peg-1', 'peg-3');
  await expect.poll(() => app.text('message')).toBe('Disk 2 is too big to sit on disk 1.');
  expect([await app.data('board', 'held'), await app.position()]).toEqual(['2', '113']);
  expect(
    await app.run(() => [...document.querySelectorAll('[data-ring]')].map((ring) => ring.dataset.ring)),
  ).toEqual(['1', '2']);
  await app.click('peg-2');
  await expect.poll(() => app.position()).toBe('123');
});

test('undo, redo, pause, restart and bringing back work from the keyboard', async () => {
  const app = await freePlay();
  await app.keys('1312zzy');
  await expect.poll(() => app.position()).toBe('113');
  await app.keys('y', Key.CONTROL);
  await app.keys('r');
  await expect.poll(() => app.position()).toBe('123');
  await app.keys('r', Key.SHIFT);
  await expect.poll(() => app.position()).toBe('111');
  await app.keys(Key.ESCAPE);
  await app.find('resume');
  expect(await app.run(() => getComputedStyle(document.querySelector('[data-disk]')).visibility)).toBe(
    'hidden',
  );
  await app.click('bring-back');
  await expect.poll(() => app.position()).toBe('123');
});

test('ten disks are solved by 2,046 key presses with no pause', async () => {
  const app = await freePlay(10);
  const keys = taps('1111111111');
  expect(keys).toHaveLength(2046);
  await app.keys(keys);
  await expect.poll(() => app.text('result')).toContain('Perfect');
  expect(await app.text('moves')).toBe('1023');
});

test('a game killed mid-round comes back with its undo history, time and hint mark', async () => {
  const first = await freePlay(5);
  await first.keys('h1312');
  await expect.poll(() => first.text('time')).not.toMatch(/^0:0[01]/);
  await first.keys('3213z');
  await expect.poll(() => first.position()).toBe('11122');
  await first.untilSaved(/ u:\d+/);
  await first.kill();

  const app = await App.launch({ dir: first.dir });
  expect(await app.text('disks')).toBe('5');
  await app.click('free-play');
  expect([await app.position(), await app.text('time')]).toEqual([
    '11122',
    expect.not.stringMatching(/^0:0[01]/),
  ]);
  await app.keys('y');
  await expect.poll(() => app.position()).toBe('11322');
  await app.keys('zzzz');
  await expect.poll(() => app.position()).toBe('11111');
  await app.win();
  expect(await app.text('result')).toContain('To set a record, solve it with no hint');
});

test('minimising pauses', async () => {
  const app = await freePlay();
  await app.keys('131');
  await expect.poll(() => app.data('board', 'held')).toBe('2');
  xdotool('windowminimize', app.window);
  await app.find('resume');
  expect(await app.data('board', 'held')).toBe('');
});
