import { expect, test } from 'vitest';
import { openCode } from '../support/each-browser-test.mjs';
import { solution } from '../support/solution.mjs';

/** Real touches, through the browser's input pipeline. */
async function phone(code = '111') {
  const game = await openCode(code);
  const session = await game.page.context().newCDPSession(game.page);
  let timestamp = Date.now() / 1000;
  /** The touches' own clock, which a slow machine does not stretch. */
  const pass = (ms) => (timestamp += ms / 1000);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  const over = async (peg, id = 0) => {
    const { x, y, width, height } = await game.at(`peg-${peg}`).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const state = () => expect.poll(async () => [await game.board(), await game.board('held')]);
  const dragOver = async (from, to) => {
    await touch('touchStart', await over(from));
    await touch('touchMove', await over(to));
  };
  return { ...game, session, touch, pass, over, state, dragOver };
}

test('three disks are won by taps', async () => {
  const { at } = await phone();
  for (const peg of solution('111').flat()) await at(`peg-${peg}`).tap();
  await expect.poll(() => at('result').textContent()).toContain('Perfect');
});

test('a tap on a result that has not faded in yet shows it, and presses nothing', async () => {
  const { page, at, session, board } = await phone('331');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await at('peg-1').tap();
  await at('peg-3').tap();
  const opacity = () => at('result').evaluate((dialog) => getComputedStyle(dialog).opacity);
  expect(await opacity()).toBe('0');

  await at('next').tap();
  await expect.poll(opacity).toBe('1');
  expect(await board()).toBe('333');
  await at('next').tap();
  await expect.poll(() => board()).toBe('331');
});

test('a dragged disk follows the finger above the pegs, and a refused one waits over its own', async () => {
  const { page, touch, over, state, dragOver } = await phone();
  await dragOver(1, 3);
  const { x } = await over(3);
  const disk = () => page.locator('[data-disk="1"] > *').boundingBox();
  await expect.poll(async () => Math.abs((await disk()).x + (await disk()).width / 2 - x)).toBeLessThan(1);
  expect((await disk()).y + (await disk()).height).toBeLessThan(
    (await page.locator('.peg').first().boundingBox()).y,
  );
  await touch('touchEnd');
  await dragOver(1, 3);
  await touch('touchEnd');
  await state().toEqual(['113', '2']);
  const refused = () => page.locator('[data-disk="2"] > *').boundingBox();
  const home = (await over(1)).x;
  await expect
    .poll(async () => Math.abs((await refused()).x + (await refused()).width / 2 - home))
    .toBeLessThan(1);
  await dragOver(1, 2);
  await touch('touchEnd');
  await state().toEqual(['123', '']);
});

test('after a refused drag, a drag from another peg moves that peg’s disk', async () => {
  const { touch, state, dragOver } = await phone('113');
  await dragOver(1, 3);
  await touch('touchEnd');
  await state().toEqual(['113', '2']);
  await dragOver(3, 2);
  await state().toEqual(['113', '1']);
  await touch('touchEnd');
  await state().toEqual(['112', '']);
});

test('two thumbs that overlap make the move', async () => {
  const { touch, pass, over, state } = await phone();
  await touch('touchStart', await over(1));
  pass(60);
  await touch('touchStart', await over(1), await over(3, 1));
  pass(15);
  await touch('touchEnd', await over(1));
  await touch('touchEnd');
  await state().toEqual(['113', '']);
});

test.each([17, 55])('a quick tap that slides %i px within its peg is a tap', async (px) => {
  const { touch, pass, over, state } = await phone();
  const start = await over(1);
  await touch('touchStart', start);
  pass(80);
  await touch('touchMove', { ...start, y: start.y + px });
  await touch('touchEnd');
  await state().toEqual(['111', '1']);
});

test.each([1, 2, 3])(
  'thumbs that overlap, slide, drag and rest at random make the moves that were meant: seed %i',
  async (seed) => {
    const { core, touch, pass, over, state, at } = await phone('11111');
    const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
    const [down, pegs] = [new Map(), [undefined, await over(1), await over(2), await over(3)]];
    const near = ({ x, y }, px, id) => ({
      x: x + random(2 * px + 1) - px,
      y: y + random(2 * px + 1) - px,
      id,
    });
    const place = (type, point) => touch(type, ...down.set(point.id, point).values());
    const lift = async (id) => down.has(id) && (await touch('touchEnd', down.get(id)), down.delete(id));
    const [RESTING, moves] = [2, solution('11111')];
    let thumb = 0;

    /** The thumb stays down, and the other comes up before it or after. */
    async function press(peg) {
      thumb = 1 - thumb;
      if (random(3) === 0) await lift(1 - thumb);
      await place('touchStart', near(pegs[peg], 25, thumb));
      pass(1 + random(60));
      await lift(1 - thumb);
      if (random(2)) await place('touchMove', near(down.get(thumb), 16, thumb));
      pass(20 + random(200));
    }

    for (const [from, to] of moves.slice(0, -1)) {
      if (random(5) === 0) {
        await lift(RESTING);
        const spot = near(pegs[1 + random(3)], 25, RESTING);
        await place('touchStart', spot);
        await lift(thumb);
        for (let drift = 0; drift < 6; drift++) {
          pass(300);
          await place('touchMove', near(spot, 17, RESTING));
        }
      }
      await press(from);
      if (random(4) > 0) await press(to);
      else await place('touchMove', near(pegs[to], 25, thumb)).then(() => lift(thumb));
    }
    await lift(thumb);
    await state().toEqual(['33331', '']);
    for (const peg of moves.at(-1)) await press(peg).then(() => lift(thumb));
    await at('result').waitFor();
    const { steps } = JSON.parse(await core.exported()).data.at(-1).record.round;
    expect(steps.match(/\d\d(?=:)/g)).toEqual(moves.map((move) => move.join('')));
  },
);

test('a cancelled touch puts the disk back', async () => {
  const { touch, state, dragOver } = await phone();
  await dragOver(1, 2);
  await state().toEqual(['111', '1']);
  await touch('touchCancel');
  await state().toEqual(['111', '']);
});

test('a release well outside the board puts the disk back', async () => {
  const { touch, over, state, dragOver } = await phone();
  await dragOver(1, 2);
  await state().toEqual(['111', '1']);
  await touch('touchMove', { ...(await over(2)), y: 5 });
  await touch('touchEnd');
  await state().toEqual(['111', '']);
});

test('a finger that rests on the board gives way, however far it drifts, and what it lifted goes back', async () => {
  const { touch, pass, over, state } = await phone('112');
  const resting = await over(1);
  await touch('touchStart', resting);
  for (let drift = 0; drift < 4; drift++) {
    pass(600);
    resting.y += 17;
    await touch('touchMove', resting);
  }
  await state().toEqual(['112', '2']);
  for (const [peg, expected] of [
    [2, ['112', '1']],
    [3, ['113', '']],
  ]) {
    await touch('touchStart', resting, await over(peg, 1));
    await touch('touchEnd', await over(peg, 1));
    await state().toEqual(expected);
  }
  await touch('touchEnd');
  await touch('touchStart', await over(3));
  await state().toEqual(['113', '1']);
});

test.each(['undo', 'redo'])('%s repeats while its button is held, and a tap is one step', async (id) => {
  const { page, at, core, touch, text, settled } = await phone('11111');
  await core.tap(solution('11111').slice(0, 20).flat().join(''));
  for (let undone = 0; undone < 10; undone++) await core.act('undo');
  await page.clock.install();
  await core.show();
  // A longer jump would be taken for sleep, and pause the round.
  await page.clock.pauseAt(Date.now() + 10_000);
  const steps = () => expect.poll(async () => Math.abs(Number(await text('moves')) - 10));
  const { x, y } = await at(id).boundingBox();
  await touch('touchStart', { x: x + 20, y: y + 20 });
  await page.clock.runFor(700);
  await steps().toBe(3);
  await touch('touchEnd');
  await page.clock.runFor(2_000);
  await page.clock.resume();
  await settled();
  await steps().toBe(3);
  await at(id).tap();
  await steps().toBe(4);
});

test('a palm that shifts on its peg and settles gives way', async () => {
  const { touch, pass, over, state } = await phone('112');
  const palm = await over(1);
  await touch('touchStart', palm);
  await touch('touchMove', { ...palm, y: (palm.y += 60) });
  pass(600);
  await touch('touchStart', palm, await over(2, 1));
  await state().toEqual(['112', '1']);
});

test('a finger added during a drag is ignored, also where the drag has halted', async () => {
  const { touch, pass, over, state, dragOver } = await phone();
  await dragOver(1, 3);
  pass(2000);
  await touch('touchStart', await over(3), await over(2, 1));
  await touch('touchEnd', await over(2, 1));
  await state().toEqual(['111', '1']);
  await touch('touchEnd');
  await state().toEqual(['113', '']);
});

test('a rotation mid-drag puts the disk back, and play goes on', async () => {
  const { page, touch, state, dragOver } = await phone();
  await dragOver(1, 2);
  await state().toEqual(['111', '1']);
  await page.setViewportSize({ width: 844, height: 390 });
  await state().toEqual(['111', '']);
  await touch('touchEnd');
  await dragOver(1, 3);
  await touch('touchEnd');
  await state().toEqual(['113', '']);
});
