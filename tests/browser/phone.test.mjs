// What a phone does around the page: its keyboard, its text size, long presses and interrupted sound.
import { describe, expect, test } from 'vitest';
import { ANDROID, IPHONE } from '../support/browser.mjs';
import { open, openCode } from '../support/each-browser-test.mjs';

/** Each with the height that its keyboard leaves. */
const PHONES = [
  [390, 844, 460],
  [320, 568, 250],
  [844, 390, 160],
];

const typeAndEnter = (text) => async (field) => (await field.fill(text), field.press('Enter'));

const FIELDS = {
  name: { before: (core) => core.winLevels(6), spoil: (field) => field.fill('W'.repeat(30)) },
  'puzzle-code': { clicks: ['custom'], spoil: typeAndEnter('5pegs:1x') },
  'legend-move': { clicks: ['journey', 'legend'], spoil: (field) => field.fill('9'.repeat(30)) },
  'move-list': {
    clicks: ['help', 'teachers', 'check'],
    async spoil(field, { at }) {
      await field.fill('1-3\n1-3');
      // A tap on a button need not put the keyboard away.
      await at('check-moves').dispatchEvent('click');
    },
  },
};

/** Runs in the page: what of the field in use and its error cannot be seen above the keyboard. */
function hidden() {
  const field = document.activeElement;
  const error = document.getElementById(field.getAttribute('aria-describedby'));
  const isSeen = (element) => {
    const { top, bottom, left, width } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    return bottom <= visualViewport.height + 1 && isOnTop(top + 2) && isOnTop(bottom - 2);
  };
  // Of a verdict, the headline is the error. The rest may need a scroll.
  const parts = { field, ...(error.textContent.trim() && { error: error.querySelector('h2') ?? error }) };
  return Object.keys(parts).filter((name) => !isSeen(parts[name]));
}

const KEYBOARDS = {
  'shrinks the window': (page, width, height) => page.setViewportSize({ width, height }),
  'lies over the page': (page, _, height) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, 'height', { value, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, height),
};

describe.each(Object.keys(KEYBOARDS))('a keyboard that %s', (kind) => {
  test.each(Object.keys(FIELDS))('hides neither %s nor its error', async (id) => {
    const { before, clicks = [], spoil } = FIELDS[id];
    for (const [width, height, left] of PHONES) {
      const game = await open({ size: [width, height], reducedMotion: 'reduce', before });
      const { page, at, click, settled } = game;
      const expectSeen = async (when) => {
        await settled();
        expect(await page.evaluate(hidden), `${width}×${height}, ${when}`).toEqual([]);
      };
      await click(...clicks, id);
      await KEYBOARDS[kind](page, width, left);
      await expectSeen('as it opens');
      await spoil(at(id), game);
      await page.locator('.problem:not(:empty), .wrong').filter({ hasText: /\w/ }).waitFor();
      await expectSeen('with an error');

      await KEYBOARDS[kind](page, width, height);
      await settled();
      expect(await page.evaluate(() => document.body.offsetHeight)).toBe(height);
    }
  });
});

test('on iOS the root size follows the system’s text size, up to double', async () => {
  const { page } = await open({ userAgent: IPHONE });
  const rootSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  expect(await rootSize()).toBe(16);
  // Chromium has no such font, so the test gives the gauge the sizes that iOS would.
  for (const [bodySize, expected] of [
    [28, 26.35],
    [53, 32],
    [14, 16],
  ]) {
    await page
      .locator('.text-size-gauge')
      .evaluate((gauge, px) => (gauge.style.fontSize = `${px}px`), bodySize);
    await expect.poll(rootSize).toBeCloseTo(expected, 1);
  }
});

test('a long press on the board selects nothing, opens no menu, and can still become a drag', async () => {
  const { page, at, board } = await openCode('111', { userAgent: ANDROID });
  const session = await page.context().newCDPSession(page);
  const touch = async (type, id) => {
    const box = id && (await at(id).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height * 0.8 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await page.evaluate(() =>
    addEventListener('touchstart', (event) => (window.isClaimed = event.defaultPrevented)),
  );
  await touch('touchStart', 'peg-1');
  await expect.poll(() => page.evaluate(() => window.isClaimed)).toBe(true);
  const opensMenu = (peg) =>
    peg.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
  expect(await at('peg-1').evaluate(opensMenu)).toBe(false);
  await touch('touchMove', 'peg-3');
  await touch('touchEnd');
  await expect.poll(board).toBe('113');
  expect(await at('board').evaluate((board) => getComputedStyle(board).userSelect)).toBe('none');
});

test('sound that the system interrupted comes back in the middle of play', async () => {
  const { page, keys, core } = await openCode('111', {
    script: () => {
      const Real = AudioContext;
      window.AudioContext = function () {
        return (window.audio = new Real());
      };
    },
  });
  const state = () => page.evaluate(() => window.audio.state);
  await keys('13');
  await expect.poll(state).toBe('running');
  await page.evaluate(() => window.audio.suspend());
  await core.wait(2_000);
  await keys('1');
  await expect.poll(state).toBe('running');
});
