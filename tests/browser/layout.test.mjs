// What must be in view, without scrolling, at each size.
import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

async function openScene(name, size) {
  const game = await open({ size, reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  await enter(game, scenes[name]);
  return game;
}

async function resize({ page, settled }, [width, height]) {
  await page.setViewportSize({ width, height });
  await settled();
}

async function expectInView({ page }, locator, what) {
  const { x, y, width, height } = await locator.boundingBox();
  const window = page.viewportSize();
  const beyond = Math.max(-x, -y, x + width - window.width, y + height - window.height);
  expect.soft(beyond, `${what} at ${window.width}×${window.height}`).toBeLessThanOrEqual(1);
}

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) > Math.max(one.x, other.x) &&
  Math.min(one.y + one.height, other.y + other.height) > Math.max(one.y, other.y);

test.each(['home-new', 'home-veteran', 'home-streak-at-risk', 'home-still-open'])(
  '%s fits a phone, has one suggestion, and shows all three modes on a phone on its side',
  async (name) => {
    const game = await openScene(name, [390, 844]);
    const home = game.page.locator('.home');
    expect(await home.evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
    expect(await home.locator('.button.main').count()).toBe(1);
    for (const size of [
      [320, 568],
      [844, 390],
      [640, 360],
    ]) {
      await resize(game, size);
      for (const id of ['campaign-play', 'daily-play', 'calendar', 'free-play', 'custom'])
        await expectInView(game, game.at(id), id);
    }
  },
);

test.each([
  'result-free',
  'result-first-eight',
  'result-helped',
  'result-pattern',
  'result-level',
  'result-level-hinted',
  'result-from-records',
  'result-daily',
  'lesson-done',
  'result-step-starred',
  'result-step-mistake',
  'result-rush',
  'result-rush-slips',
  'result-speed',
  'finale',
])('%s has its whole tower in view, uncovered, and one main action', async (name) => {
  const game = await openScene(name, [390, 844]);
  const result = game.at('result');
  expect(await result.locator('.button.main').count()).toBe(1);
  for (const size of SIZES) {
    await resize(game, size);
    const tower = game.at('trophy').locator('[data-tower], [role="img"]');
    await expectInView(game, tower, 'the tower');
    await expectInView(game, result.locator('.button.main'), 'the main action');
    const box = await tower.boundingBox();
    expect.soft(box.height, size.join('×')).toBeGreaterThan(90);
    for (const part of await result.locator('h2, p, dl, button, input').filter({ visible: true }).all())
      expect
        .soft(overlap(box, await part.boundingBox()), `${await part.textContent()} at ${size}`)
        .toBe(false);
  }
});

test('the finale shows all of the Top 5 with the name field, also in a low window', async () => {
  const game = await open({
    reducedMotion: 'reduce',
    async before(core) {
      for (const ms of [1, 1, 1, 1, 900]) await core.winLevels(6, ms);
    },
  });
  const rows = await game.page.getByRole('listitem').all();
  expect([rows.length, await rows[4].getByTestId('name').count()]).toEqual([5, 1]);
  for (const size of [...SIZES, [1366, 650]]) {
    await resize(game, size);
    for (const row of rows) await expectInView(game, row, 'a row');
    await expectInView(game, game.at('next'), 'the main action');
  }
});

test('a review shows its controls, however many detours it lists', async () => {
  const game = await openScene('review-many', [390, 844]);
  expect(await game.at('detour').count()).toBe(3);
  for (const size of [[375, 667], ...SIZES]) {
    await resize(game, size);
    for (const control of await game.page.locator('.replay :is(button, input)').all())
      await expectInView(game, control, 'a control');
    await expectInView(game, game.page.locator('.review > .board'), 'the board');
  }
});

test('Custom shows its code field without scrolling', async () => {
  const game = await openScene('custom', [390, 844]);
  for (const size of SIZES) {
    await resize(game, size);
    await expectInView(game, game.at('puzzle-code'), 'the field');
  }
});

test.each(['play-goal-eight', 'play-goal-five-pegs'])(
  'no disk hides the goal of %s, at any size',
  async (name) => {
    const game = await openScene(name, [390, 844]);
    for (const size of SIZES) {
      await resize(game, size);
      const plan = game.page.locator('[data-goal]');
      await expectInView(game, plan, 'the goal');
      const box = await plan.boundingBox();
      for (const disk of await game.page.locator('[data-disk] > *').all())
        expect.soft(overlap(box, await disk.boundingBox()), size.join('×')).toBe(false);
      const numbers = await plan.locator('.peg span').evaluateAll((spans) =>
        spans.map((span) => ({
          top: span.getBoundingClientRect().top,
          size: parseFloat(getComputedStyle(span).fontSize),
        })),
      );
      expect(numbers.filter(({ top, size }) => top > box.y && size >= 11)).toHaveLength(8);
    }
  },
);

test('ten disks stand over half the height of an upright tablet', async () => {
  const { page } = await openCode('1111111111', { size: [820, 1180] });
  const [top, bottom] = await Promise.all(
    [1, 10].map((disk) => page.locator(`[data-disk="${disk}"] > *`).boundingBox()),
  );
  expect(bottom.y + bottom.height - top.y).toBeGreaterThan(1180 / 2);
});

test('a hint shifts nothing on the smallest phone', async () => {
  const { at, click } = await openCode('111', { size: [320, 568] });
  const boxes = () => Promise.all(['board', 'hint'].map((id) => at(id).boundingBox()));
  const before = await boxes();
  await click('hint');
  expect(await boxes()).toEqual(before);
});
