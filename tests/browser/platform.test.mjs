import { expect, test } from 'vitest';
import { ANDROID } from '../support/browser.mjs';
import { opening } from '../support/core.mjs';
import { open, openCode } from '../support/each-browser-test.mjs';
import { stallStorage } from '../support/storage.mjs';
import { setHidden } from '../support/visibility.mjs';

const HOUR_MS = 3_600_000;

test('going to the background pauses, and coming back does not resume', async () => {
  const { page, at, core } = await openCode('111');
  await at('peg-1').tap();
  for (const hidden of [true, false]) {
    await page.evaluate(setHidden, hidden);
    await at('resume').waitFor();
    expect((await core.act('refresh')).round).toMatchObject({ paused: true, running: false, held: null });
  }
});

test.each([true, false])('with sound and haptics switched to %s', async (value) => {
  const { page, at, board, settled } = await open({
    userAgent: ANDROID,
    script: () => {
      const { start } = OscillatorNode.prototype;
      window.tones = window.shakes = 0;
      navigator.vibrate = () => window.shakes++;
      OscillatorNode.prototype.start = function (...args) {
        window.tones++;
        start.apply(this, args);
      };
    },
  });
  await at('settings').tap();
  for (const id of ['sound', 'haptics']) await at(id).setChecked(value);
  for (const id of ['back', 'free-play', 'peg-1', 'peg-2']) await at(id).tap();
  await expect.poll(board).toBe('112');
  await settled();
  expect(await page.evaluate(() => [window.tones > 0, window.shakes])).toEqual([value, value ? 2 : 0]);
});

test('a machine with no audio plays on', async () => {
  const { at, keys } = await openCode('1', { script: () => delete window.AudioContext });
  for (const key of '13') await keys(key);
  expect(await at('result').count()).toBe(1);
});

test('a failed start shows a message with its cause', async () => {
  const { page, problems } = await open({
    fails: true,
    script: () => (WebAssembly.instantiateStreaming = () => Promise.reject(new Error('the core is gone'))),
  });
  await expect.poll(() => page.locator('body').innerText()).toMatch(/could not start.*the core is gone/s);
  await expect.poll(() => problems).toEqual(['the core is gone']);
  problems.length = 0;
});

test('the settings change the page, and the system decides by default', async () => {
  const { page, at } = await open({ colorScheme: 'light', reducedMotion: 'reduce' });
  const look = () => page.evaluate(() => ({ ...document.documentElement.dataset }));
  expect(await look()).toEqual({ theme: 'light', motion: 'reduced' });
  await at('settings').tap();
  for (const name of ['Dark', 'Full']) await page.getByRole('radio', { name }).check();
  await expect.poll(look).toEqual({ theme: 'dark', motion: 'full' });
  for (const id of ['diskNumbers', 'clock', 'shortcuts', 'back', 'campaign-play']) await at(id).tap();
  await page.locator('[data-disk="1"]').waitFor({ state: 'attached' });
  expect([await at('time').count(), await page.locator('[data-disk="1"]').innerText()]).toEqual([0, '']);
  for (const key of ['2', 'h', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => at('board').getAttribute('data-held')).toBe('1');
  expect(await at('why').count()).toBe(0);
});

test('the speed bonus drains on screen', async () => {
  const { at } = await open({ before: (core) => core.act(opening('campaign')) });
  expect(await at('bonus').textContent()).toBe('Speed bonus +100');
  await at('peg-1').tap();
  await expect.poll(async () => Number((await at('bonus').textContent()).split('+')[1])).toBeLessThan(96);
});

test('a night’s sleep that the tab never heard of pauses the round, and adds nothing to it', async () => {
  const { at, keys, core } = await openCode('111');
  await keys('13');
  await core.wait(8 * HOUR_MS);
  await at('resume').waitFor();
  expect((await core.act('refresh')).round.timeMs).toBeLessThan(HOUR_MS);
});

test('a long think is no sleep, even while the database is stuck', async () => {
  const game = await openCode('111', { ownsClock: true });
  await stallStorage(game);
  await game.keys('13');
  await game.page.clock.runFor(90_000);
  expect((await game.core.act('refresh')).round).toMatchObject({ paused: false, running: true });
});

test('Settings has the privacy statement, and the terms of what the build holds', async () => {
  const { page, click, text } = await open();
  await click('settings');
  expect(await text('privacy')).toMatch(/^The game collects nothing.*stays in this browser/);
  await page.getByText('Licences').click();
  await page.getByText(/^csv/).first().click();
  expect(await page.locator('pre').textContent()).toMatch(/^csv [\d.]+.*Permission is hereby granted/s);
});
