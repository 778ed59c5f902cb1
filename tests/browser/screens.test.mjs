import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { axeFaults, layoutFaults, resize } from '../support/layout.mjs';
import { SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

test.each(Object.keys(scenes))('%s is accessible in both themes and fits every size', async (name) => {
  const game = await open({ size: [1024, 768], reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  const { page } = game;
  await enter(game, scenes[name]);

  // The scene is judged by contrast.test.mjs.
  for (const [colorScheme, ground, size] of [
    ['dark', 'top', [1024, 768]],
    ['light', 'edge', [390, 844]],
  ]) {
    await page.emulateMedia({ colorScheme });
    await resize(page, size);
    expect.soft(await axeFaults(page, ground), colorScheme).toEqual([]);
  }
  for (const size of SIZES) {
    await resize(page, size);
    expect.soft(await page.evaluate(layoutFaults, false), size.join('×')).toEqual([]);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const size of [
    [390, 844],
    [1024, 768],
  ]) {
    await resize(page, size);
    expect.soft(await page.evaluate(layoutFaults, true), `200% text at ${size.join('×')}`).toEqual([]);
  }
});

test('the call stack grows with the size of the text', async () => {
  const { page, at } = await open({ size: [320, 568], before: scenes['lesson-recursion'].before });
  const size = () => at('call-stack').evaluate((list) => parseFloat(getComputedStyle(list).fontSize));
  const usual = await size();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await size()).toBeCloseTo(2 * usual);
});
