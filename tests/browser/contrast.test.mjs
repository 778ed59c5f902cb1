// axe cannot judge text that lies over the scene, so this reads the pixels behind each word.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { IS_FULL_MATRIX } from '../support/matrix.mjs';
import { enter, optionsOf, scenes } from '../support/scenes.mjs';

const HOURS = IS_FULL_MATRIX ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 5];
const SIZES = [
  [320, 568],
  [844, 390],
  [1024, 768],
];

/** Runs in the page: each run of text and each sign over a peg, with the contrast that WCAG asks of it. */
function inks() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const inkOf = (element, { left, top, right, bottom }, needs) => ({
    name: element.textContent.trim() || element.classList[0],
    colour: getComputedStyle(element)
      .color.match(/[\d.]+/g)
      .map(Number),
    box: [left, top, right, bottom].map(Math.round),
    needs,
  });
  const found = [...scope.querySelectorAll('.sign.shown')].map((sign) =>
    inkOf(sign, sign.getBoundingClientRect(), 3),
  );
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest('.unseen, svg, [aria-disabled="true"], [data-goal] .peg')) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const needs = parseFloat(getComputedStyle(element).fontSize) >= 24 ? 3 : 4.5;
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      found.push(inkOf(element, { left, right, top: top + height * 0.2, bottom: top + height * 0.8 }, needs));
    }
  }
  return found;
}

/** Runs in the page. */
function hideInk() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '* { -webkit-text-fill-color: transparent; text-decoration: none !important } .sign { visibility: hidden }',
  );
  document.adoptedStyleSheets = [sheet];
}

function luminance(channels) {
  const [red, green, blue] = [...channels]
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function leastContrast({ colour, box: [left, top, right, bottom] }, picture) {
  const ink = luminance(colour) + 0.05;
  let least = Infinity;
  for (let y = Math.max(top, 0); y < Math.min(bottom, picture.height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(right, picture.width); x += 2) {
      const at = 4 * (y * picture.width + x);
      const ground = luminance(picture.data.subarray(at, at + 3)) + 0.05;
      least = Math.min(least, Math.max(ink / ground, ground / ink));
    }
  }
  return least;
}

test.each([
  ['home-new', ['']],
  ['home-streak-at-risk', ['']],
  ['play-level', HOURS],
  ['play-ten-refused', HOURS],
  ['play-goal-hint', HOURS],
  ['lesson-rhythm', [1]],
  ['lesson-scattered', [1]],
  ['lesson-recursion', [4]],
  ['step-eight-slip', [2]],
  ['step-first-puzzle', HOURS],
  ['result-step-mistake', HOURS],
  ['result-first-eight', HOURS],
  ['finale', HOURS],
])('the text of %s stands out from every sky', async (name, hours) => {
  const game = await open({ size: [1024, 768], reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  const { page, settled } = game;
  await enter(game, scenes[name]);
  await page.locator('.scene').first().waitFor();
  await page.evaluate(hideInk);
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await settled();
      const found = await page.evaluate(inks);
      expect(found.length).toBeGreaterThan(4);
      for (const hour of hours) {
        await page
          .locator('.scene')
          .evaluateAll((all, hour) => all.forEach((scene) => (scene.dataset.hour = hour)), hour);
        const picture = PNG.sync.read(await page.screenshot());
        for (const ink of found) {
          const least = leastContrast(ink, picture);
          if (least < ink.needs)
            faults.push(`${width}×${height} ${colorScheme} ${hour}: ${least.toFixed(2)} for ${ink.name}`);
        }
      }
    }
  }
  expect(faults).toEqual([]);
});

test.each([{ forcedColors: 'active' }, { contrast: 'more' }])(
  'the scene gives way under %o',
  async (options) => {
    const { page } = await open({ ...options, before: scenes['play-start'].before });
    const scene = page.locator('.scene');
    expect(await scene.evaluate((element) => getComputedStyle(element).backgroundImage)).toBe('none');
    expect(await scene.locator('*').filter({ visible: true }).count()).toBe(0);
  },
);

test('each level has its own sky, in both themes', async () => {
  const game = await open();
  const skies = new Set();
  for (let level = 1; level <= 6; level++) {
    await game.core.act(opening('campaign'));
    await game.core.show();
    for (const colorScheme of ['dark', 'light']) {
      await game.page.emulateMedia({ colorScheme });
      await game.settled();
      skies.add(
        await game.page
          .locator('.scene')
          .evaluate((scene) => getComputedStyle(scene).getPropertyValue('--sky-low')),
      );
    }
    await game.core.win();
  }
  expect(skies.size).toBe(12);
});
