import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';

const calls = (page, plugin) =>
  page.evaluate(
    (plugin) => window.calls.filter(({ command }) => command.includes(plugin)).map(({ command }) => command),
    plugin,
  );

/** Presses Android's Back. False if the page has let go of it, so that the system would leave the app. */
async function pressBack({ page, settled }) {
  await settled();
  return page.evaluate(() => {
    const { command, args } = window.calls.findLast(({ command }) => command.startsWith('plugin:app|')) ?? {};
    if (command !== 'plugin:app|register_listener') return false;
    args.handler.onmessage({ canGoBack: false });
    return true;
  });
}

test('Back closes a dialog, then pauses, then goes home, and leaves only from there', async () => {
  const game = await open({ system: 'android' });
  const { page, at } = game;
  expect(await pressBack(game)).toBe(false);
  await at('daily-play').tap();
  await at('solve').tap();
  await at('confirm').waitFor();
  await pressBack(game);
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  await pressBack(game);
  await at('help').tap();
  await pressBack(game);
  await at('resume').waitFor();
  await pressBack(game);
  await at('daily-play').waitFor();
  expect(await pressBack(game)).toBe(false);
});

test('going to the background pauses, and coming back does not resume', async () => {
  const { page, at, core } = await openCode('111', { system: 'android' });
  await at('peg-1').tap();
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await at('resume').waitFor();
    expect((await core.act('refresh')).round).toMatchObject({ paused: true, running: false, held: null });
  }
});

test('a pause by the shell reaches the page', async () => {
  const { page, at, core } = await openCode('111');
  await core.act('pause');
  await page.evaluate(() => window.changed());
  await expect.poll(() => at('resume').count()).toBe(1);
});

test.each([true, false])('with sound and haptics switched to %s', async (value) => {
  const { page, at, board, settled } = await open({
    system: 'android',
    script: () => {
      const { start } = OscillatorNode.prototype;
      window.tones = 0;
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
  expect([await page.evaluate(() => window.tones > 0), (await calls(page, 'haptics')).length]).toEqual([
    value,
    value ? 2 : 0,
  ]);
});

test('a machine with no audio plays on', async () => {
  const { at, keys } = await openCode('1', { script: () => delete window.AudioContext });
  for (const key of '13') await keys(key);
  expect(await at('result').count()).toBe(1);
});

test('a failed start shows a message with its cause', async () => {
  const { page, problems } = await open({ fails: 'the core is gone' });
  await expect.poll(() => page.locator('body').innerText()).toMatch(/could not start.*the core is gone/s);
  // Once as the page's own error, and once as what it logs.
  await expect.poll(() => problems).toEqual(Array(2).fill(expect.stringContaining('the core is gone')));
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
  const { at } = await open({ before: (core) => core.act('openCampaign') });
  expect(await at('bonus').textContent()).toBe('Speed +100');
  await at('peg-1').tap();
  await expect.poll(async () => Number((await at('bonus').textContent()).slice(7))).toBeLessThan(96);
});
