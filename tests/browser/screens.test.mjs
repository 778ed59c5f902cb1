import axe from 'axe-core';
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

/** Runs in the page: whatever is too small to touch, off the side, out of place or scrolling when it must not. */
function layoutFaults(mayScroll) {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen'),
    );
  const name = (element) =>
    element.ariaLabel ?? (element.textContent.trim().slice(0, 30) || element.outerHTML.slice(0, 60));
  const faults = (fault, selector, isFaulty) =>
    shown(selector)
      .filter((element) => isFaulty(element.getBoundingClientRect(), element))
      .map((element) => `${fault}: ${name(element)}`);
  const breaksAWord = (heading) =>
    [...heading.childNodes].some((node) =>
      [...(node.nodeType === Node.TEXT_NODE ? node.data.matchAll(/\S+/g) : [])].some((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
      }),
    );
  return [
    ...faults('a word is broken', mayScroll ? 'h1, h2' : 'h1, h2, th', (_, element) => breaksAWord(element)),
    ...faults(
      'small',
      'button, input, select, summary',
      ({ width, height }) => Math.min(width, height) < 43.9,
    ),
    ...faults(
      'off the side',
      'button, input, p, h1, h2, td, dd, li',
      ({ left, right }) => left < -1 || right > innerWidth + 1,
    ),
    ...faults('spills', '.button, .card, h1', (_, element) => element.scrollWidth > element.clientWidth + 2),
    ...faults('unplaced', '[data-disk]', (_, element) => !element.style.transform),
    ...faults(
      'scrolls',
      '.play',
      (_, element) => !mayScroll && element.scrollHeight > element.clientHeight + 1,
    ),
  ];
}

test.each(Object.keys(scenes))('%s is accessible in both themes and fits every size', async (name) => {
  const game = await open({ size: [1024, 768], reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  const { page } = game;
  await enter(game, scenes[name]);
  await page.evaluate(axe.source);
  const resize = async ([width, height]) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  };

  // axe passes over text on a gradient, so it is shown each of the ground's two ends instead.
  // The scene is judged by contrast.test.mjs.
  for (const [colorScheme, ground, size] of [
    ['dark', 'top', [1024, 768]],
    ['light', 'edge', [390, 844]],
  ]) {
    await page.emulateMedia({ colorScheme });
    await resize(size);
    const violations = await page.evaluate(async (ground) => {
      document.body.style.background = `var(--ground-${ground})`;
      return (await window.axe.run()).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
      );
    }, ground);
    expect.soft(violations, colorScheme).toEqual([]);
  }
  for (const size of SIZES) {
    await resize(size);
    expect.soft(await page.evaluate(layoutFaults, false), size.join('×')).toEqual([]);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const size of [
    [390, 844],
    [1024, 768],
  ]) {
    await resize(size);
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
