import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { waysIn } from '../support/solution.mjs';

const rushing = (plan, { timed = true, ...options } = {}) =>
  open({
    before: async (core) => (await core.act(opening('rush', { timed })), core.rush(plan)),
    ...options,
  });

const ways = async ({ board }) => waysIn(await board('code'), await board());
const leftMs = async ({ core }) => (await core.act('refresh')).round.mode.leftMs;
const heard = ({ page }) => page.getByRole('log').locator('p').allTextContents();

/** As long as a player takes to see what the next puzzle is. */
async function readNext({ core, text }, number) {
  await expect.poll(() => text('minimum')).toBe(String(number + 1));
  await core.wait(400);
}

async function runDownTo(game, ms) {
  await game.core.think((await leftMs(game)) - ms);
  await game.core.show();
}

test('a whole run is played by touch, and leads on to practice, Records and another', async () => {
  const game = await open({ reducedMotion: 'reduce' });
  const { page, at, board, click, text, copied } = game;
  async function touch(pegs) {
    for (const peg of pegs) await at(`peg-${peg}`).tap();
    await game.settled();
  }
  await click('rush', 'rush-play');
  expect([await text('solved'), await text('time-left')]).toEqual(['0', '3:00']);
  expect(await page.getByRole('region', { name: 'Tools' }).count()).toBe(0);

  let missed;
  for (let number = 1; number <= 12; number++) {
    await readNext(game, number);
    const [code, start] = [await board('code'), await board()];
    const goal = code.split('-')[1] ?? '3';
    if (new Set(goal).size > 1) {
      const stackOn = (peg) => [...goal].flatMap((digit, at) => (digit === peg ? [goal.length - at] : []));
      const shown = await page.locator('[data-goal] .peg').allTextContents();
      expect(
        shown.map((text) => text.replace(/\s/g, '')),
        code,
      ).toEqual([...'123'].map((peg) => stackOn(peg).join('')));
    } else {
      expect(await page.locator(`[data-flag="${goal[0]}"]`).count(), code).toBe(1);
    }
    if (number === 4) {
      const before = await leftMs(game);
      await touch((await ways(game)).slip);
      expect([await board(), await text('message')]).toEqual([
        start,
        expect.stringMatching(/isk \d.*\. −5 s$/),
      ]);
      expect(before - (await leftMs(game))).toBeGreaterThanOrEqual(5000);
      missed = code;
    }
    await touch((await ways(game)).taps);
    expect(await text('solved')).toBe(String(number));
  }
  await runDownTo(game, 300);
  await at('result').waitFor();
  expect(await at('result').getByRole('heading').textContent()).toBe('You solved 12 puzzles!');
  expect(await text('against-best')).toBe('That is your first score. Can you beat it?');
  await click('share');
  expect(await copied()).toBe('Tower of Hanoi · Rush\n12 puzzles · 1 mistake · 0.5 moves a second');

  await click('missed', 'back');
  expect([await at('halt').count(), await at('result').count()]).toEqual([0, 1]);
  await click('missed');
  expect([await board('code'), await text('message')]).toEqual([
    missed,
    'Move all the disks to the peg on the right.',
  ]);
  await touch((await ways(game)).taps);
  await click('next');
  expect(await at('result').getByRole('heading').textContent()).toBe('You solved 12 puzzles!');
  await click('next');
  expect([await text('solved'), await text('time-left')]).toEqual(['0', '3:00']);

  await click('home');
  await click('records');
  expect(await text('rush-best')).toBe('1 25 Dec 2026 1 mistake · 0.5 moves a second 12');
});

test('keys that run on past a puzzle’s end do not land on the next', async () => {
  const game = await rushing('', { size: [1100, 720] });
  await game.page.evaluate(
    (digits) => {
      for (const key of digits)
        document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { key, code: `Digit${key}`, bubbles: true }),
        );
    },
    `${(await ways(game)).taps}12321`,
  );
  await readNext(game, 2);
  const { moves, held, mode } = (await game.core.act('refresh')).round;
  expect([mode.solved, mode.slips, moves, held]).toEqual([1, 0, 0, null]);
});

test('the end of a run takes no key until it has been seen, with reduced motion too', async () => {
  const game = await rushing('**', { size: [1100, 720], reducedMotion: 'reduce', ownsClock: true });
  const { page, at, core, text } = game;
  await page.clock.pauseAt(Date.now() + 5_000);
  await runDownTo(game, 1_000);
  await core.wait(1_000);
  await core.show();
  expect(await text('halt')).toBe('Time is up!');
  for (const key of ['Enter', 'Space', '1', 'Shift+R', '?', 'Space', 'Enter']) {
    await page.keyboard.press(key);
    await page.clock.runFor(500);
  }
  expect(await page.getByRole('dialog').count()).toBe(0);
  await page.clock.resume();
  await at('result').waitFor();
  expect(await at('result').getByRole('heading').textContent()).toBe('You solved 2 puzzles!');
});

test('the last ten seconds are seen and heard', async () => {
  const game = await rushing('*', {
    script: () => {
      const { start } = OscillatorNode.prototype;
      window.pitches = [];
      OscillatorNode.prototype.start = function (at) {
        window.pitches.push(this.frequency.value);
        start.call(this, at);
      };
    },
  });
  const ticks = () => game.page.evaluate(() => window.pitches.filter((hertz) => hertz === 1320).length);
  await game.at('peg-1').tap();
  await runDownTo(game, 25_000);
  expect([await game.at('time-left').getAttribute('data-ending'), await ticks()]).toEqual(['false', 0]);
  await runDownTo(game, 10_000);
  await expect.poll(ticks, { timeout: 8_000 }).toBeGreaterThanOrEqual(2);
  expect(await game.at('time-left').getAttribute('data-ending')).toBe('true');
});

test('a screen reader hears each goal, each slip, and the time now and then', async () => {
  const game = await rushing('*****', { size: [1100, 720] });
  const last = async () => (await heard(game)).at(-1);
  await game.keys((await ways(game)).slip);
  await expect.poll(last).toMatch(/^A mistake\. You lose 5 seconds\. .*isk \d/);
  await game.keys((await ways(game)).taps);
  await readNext(game, 7);
  const side = ['left', 'middle', 'right'][((await game.board('code')).split('-')[1] ?? '3')[0] - 1];
  await expect
    .poll(last)
    .toMatch(new RegExp(`^Move all the disks to the (peg on the )?${side}( peg)?\\. Left peg: `));
  expect((await heard(game)).at(-2)).toMatch(/\w\. Solved\.$/);

  for (const [ms, words] of [
    [120_000, /^2 minutes left\.$/],
    [60_000, /^1 minute left\.$/],
    [30_000, /^30 seconds left\.$/],
  ]) {
    await runDownTo(game, ms + 1_000);
    await expect.poll(last, { timeout: 5_000 }).toMatch(words);
  }
  await game.keys('b');
  await expect.poll(last).toMatch(/^6 puzzles solved, \d+ seconds left\. Left peg/);
  await runDownTo(game, 14_000);
  await game.keys((await ways(game)).slip);
  await expect.poll(async () => (await heard(game)).join()).toMatch(/,\d seconds left\./);
});

test('without the clock, the third slip ends the run and is named', async () => {
  const game = await rushing('*x*x', { timed: false });
  expect([await game.text('slips-left'), await game.at('time-left').count()]).toEqual(['1', 0]);
  await game.keys((await ways(game)).slip);
  await game.at('result').waitFor();
  expect(await game.text('result')).toMatch(/your last mistake, in puzzle 3, .*isk \d/);
  expect(await game.at('missed').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual([
    'Try puzzle 2 again. You made 1 mistake in it.',
    'Try puzzle 3 again. You made 2 mistakes in it.',
  ]);
});

test('a reload comes back to the run, paused, and a new run can be taken back', async () => {
  const game = await rushing('**x');
  const { page, at, board, click, text } = game;
  await click('pause');
  const before = [await board(), await text('solved'), await text('time-left')];
  await page.reload();
  await at('resume').waitFor();
  expect([await board(), await text('solved'), await text('time-left')]).toEqual(before);
  await click('restart');
  expect(await text('message')).toContain('Your earlier game is waiting in the pause menu.');
  await click('pause');
  expect(await text('bring-back')).toBe('Go back to your earlier game (2 puzzles solved)');
  await click('bring-back', 'home');
  expect(await game.page.getByText('A game of Rush is waiting').count()).toBe(1);
  await click('rush', 'rush-play');
  expect([await board(), await text('solved')]).toEqual(before.slice(0, 2));
});

test('a run is ended from its pause, and a reload keeps its result and missed puzzles', async () => {
  const { page, at, click, settled, text } = await rushing('*x**', { timed: false });
  await click('pause', 'end-run');
  const result = await text('result');
  expect([result, await at('halt').count()]).toEqual([
    expect.stringMatching(/solved 3 puzzles.*Puzzle 2/),
    0,
  ]);
  await page.reload().then(settled);
  expect(await text('result')).toBe(result);
});
