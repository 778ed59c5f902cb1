// One press or key too many costs nothing.
import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open, openCode } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';
import { replaceFiles, untilSaved } from '../support/storage.mjs';

const DESKTOP = { size: [1024, 768] };

/** Presses with a time of their own, so that a busy machine cannot pull a double tap apart. */
async function presser({ page, settled }, pointer = 'touch') {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  return async ({ x, y }, ms) => {
    const timestamp = (start + ms) / 1000;
    if (pointer === 'touch') {
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          clickCount: 1,
          timestamp,
        });
    }
    await settled();
  };
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Counts the presses and clicks that get through to the page, wherever they land. */
async function countPresses({ page }) {
  await page.evaluate(() => {
    window.presses = 0;
    for (const type of ['pointerdown', 'click'])
      document.addEventListener(type, () => window.presses++, true);
  });
  return () => page.evaluate(() => window.presses);
}

const paused = async (core) => {
  await core.winLevels(1);
  for (const action of ['next', 'pause']) await core.act(action);
};
const won = async (core) => (await core.act(opening('free')), core.win());

test.each([
  ['erase', { clicks: ['settings'] }],
  ['resume', { before: paused }],
  ['home', { before: paused }],
  ['next', { before: (core) => core.winLevels(1) }],
  ['again', { before: won }],
  ['review', { before: won }],
  ['campaign-play', {}],
  ['back', { clicks: ['help'] }],
])('a double tap on %s is one tap', async (id, { before, clicks = [] }) => {
  for (const pointer of ['touch', 'mouse']) {
    const game = await open({ size: [360, 740], reducedMotion: 'reduce', before });
    for (const first of clicks) await game.at(first).dispatchEvent('click');
    const { x, y } = await middleOf(game.at(id));
    const [press, presses] = [await presser(game, pointer), await countPresses(game)];
    await press({ x, y }, 0);
    await press({ x: x + 14, y: y + 14 }, 390);
    expect(await presses(), pointer).toBe(2);
  }
});

test.each([
  ['later', 0, 410],
  ['elsewhere', 30, 50],
])('a second press that comes %s goes through', async (_, px, ms) => {
  const game = await open({ size: [360, 740], before: paused });
  const { x, y } = await middleOf(game.at('resume'));
  const press = await presser(game);
  await press({ x, y }, 0);
  await press({ x: x - px, y }, ms);
  expect([await game.board('held'), await game.text('message')]).toEqual(['', 'The middle peg is empty.']);
});

test('fast play on an open board is never held up', async () => {
  const game = await openCode('111');
  const press = await presser(game);
  for (const [index, peg] of [...taps('111')].entries())
    await press(await middleOf(game.at(`peg-${peg}`)), 30 * index);
  expect(await game.board()).toBe('333');
});

test('Enter after the winning move does not press a result that cannot be seen yet', async () => {
  const { page, at, keys, board } = await openCode('1', DESKTOP);
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await keys('13');
  await keys('\n \n');
  expect(await board()).toBe('3');
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect.poll(() => at('result').evaluate((dialog) => getComputedStyle(dialog).opacity)).toBe('1');
  await keys('\n');
  expect(await board()).toBe('1');
});

async function finale(options) {
  const game = await open({ reducedMotion: 'reduce', before: (core) => core.winLevels(6), ...options });
  const stored = async () => (await game.core.ask({ type: 'campaign' })).top[0].name;
  return { ...game, stored };
}

test('at the finale the keys type a name, and none begins a new campaign', async () => {
  const { at, keys, stored } = await finale(DESKTOP);
  await keys('\n');
  await keys('Ann Lee\n');
  await keys('\n \n');
  expect([await stored(), await at('result').count()]).toEqual(['Ann Lee', 1]);
});

test('on a phone the finale raises no keyboard, and a key begins no new campaign', async () => {
  const { page, at, keys } = await finale();
  await keys('\n \n');
  expect([await page.evaluate(() => document.activeElement.tagName), await at('result').count()]).toEqual([
    'H2',
    1,
  ]);
});

test('a name that is refused is not saved cut short', async () => {
  const { page, keys, stored } = await finale(DESKTOP);
  await keys('Bartholomew Featherstonehaugh');
  expect([await stored(), await page.getByRole('alert').textContent()]).toEqual([
    'Bartholomew Feathers',
    'A name can have 20 characters at most. The rest of this name is not saved.',
  ]);
  for (let letter = 0; letter < 14; letter++) await page.keyboard.press('Backspace');
  await expect.poll(stored).toBe('Bartholomew Fea');
});

test('Solve, the clock and Restart all wait behind the list of keys', async () => {
  const { page, at, core, keys, settled } = await openCode('1111111', DESKTOP);
  const round = async () => (await settled(), (await core.act('refresh')).round);
  await page.keyboard.press('Shift+S');
  await keys('?');
  const waiting = await round();
  expect([waiting.running, waiting.moves > 0, await page.getByRole('dialog').count()]).toEqual([
    false,
    true,
    1,
  ]);
  await page.keyboard.press('Shift+R');
  expect(await round()).toEqual(waiting);
  await keys('?');
  expect(await round()).toMatchObject({ id: waiting.id, running: true, moves: waiting.moves });
  expect(await at('solve').textContent()).toContain('Solve');

  await page.keyboard.press('Escape');
  await keys('?');
  await page.keyboard.press('Shift+R');
  await keys('?');
  expect(await round()).toMatchObject({ id: waiting.id, paused: true });
});

test('the list of keys stops Solve in a lesson too', async () => {
  const before = (core) => core.act(opening('journey', { step: 'recursion-1' }));
  const { at, click, keys } = await open({ ...DESKTOP, before });
  await click('solve');
  await keys('?');
  expect(await at('solve').textContent()).toContain('Solve');
});

test.each(['restart', 'pause', opening('daily', { number: 3 }), { type: 'openCode', code: '111' }])(
  'the question before Solve takes no shortcut, and goes with its round at %j',
  async (action) => {
    const { page, at, core, click, keys, settled } = await open({
      ...DESKTOP,
      before: (core) => core.act(opening('daily')),
    });
    await click('solve');
    await keys('?');
    expect([await at('confirm').count(), await page.getByRole('dialog').count()]).toEqual([1, 1]);
    for (const each of [action, 'resume']) {
      await core.act(each);
      await core.show();
      await settled();
      expect(await at('confirm').count()).toBe(0);
    }
  },
);

test('a right click cancels a drag', async () => {
  const { page, at, board, settled } = await openCode('111', DESKTOP);
  await at('peg-1').hover();
  await page.mouse.down();
  await at('peg-3').hover({ force: true });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await settled();
  expect([await board(), await board('held')]).toEqual(['111', '']);
});

test('Start over asks first, and names what goes', async () => {
  const { page, click, keys, text } = await open({
    ...DESKTOP,
    before: async (core) => (await core.winLevels(2, 2_500), core.act('goHome')),
  });
  await click('start-over');
  expect(await page.getByRole('dialog').textContent()).toContain(
    'from level 3 back to level 1, and lose your 900 points',
  );
  await keys('\n');
  await click('start-over', 'confirm');
  expect(await text('score')).toBe('0');
});

test('the board says that a restarted round can come back, and that it has', async () => {
  const { page, click, keys, text, board, settled } = await openCode('111', DESKTOP);
  await page.keyboard.press('Shift+R');
  await settled();
  expect(await text('message')).toBe(
    'Move all the disks to the peg on the right. Never put a disk on a smaller one.',
  );
  await keys('13');
  await click('pause', 'restart');
  expect(await text('message')).toBe('You started again. Your earlier game is waiting in the pause menu.');
  await click('pause', 'bring-back');
  expect([await text('message'), await board()]).toEqual(['Your earlier game is back.', '113']);
});

test('free play says what a hint costs, with the first one only', async () => {
  const { click, keys, text } = await openCode('111');
  await keys(taps('111'));
  await click('again', 'hint');
  expect(await text('message')).toContain('Games with a hint do not set records.');
  await keys('13h');
  expect(await text('message')).toMatch(/disk 2 to the middle peg\.$/);
});

test('a double tap dismisses one notice of two', async () => {
  const game = await open({ before: async (core) => (await core.winLevels(1), core.act('goHome')) });
  await untilSaved(game, /"count":1/);
  await replaceFiles(game, { 'live-a.json': '{', 'history-0001-a.json': null, 'history-0001-b.json': null });
  expect(await game.text('notice')).toContain('history is missing');
  const [at, press] = [
    await middleOf(game.page.getByRole('button', { name: 'Close this message' })),
    await presser(game),
  ];
  for (const ms of [0, 200]) await press(at, ms);
  expect(await game.text('notice')).toContain('One copy of your saved game was damaged');
});
