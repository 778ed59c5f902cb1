import { expect, test } from 'vitest';
import { App } from '../support/app.mjs';
import { waysIn } from '../support/solution.mjs';
import { until } from '../support/until.mjs';

/** The game's own wait for keys that were meant for the puzzle before, with a margin. */
const HANDOVER_MS = 280;

const ways = async (app) => waysIn(await app.data('board', 'code'), await app.position());
const waiting = async (app) => (await app.ask({ type: 'rush' })).forms[0].waiting;

async function solve(app, number) {
  await app.keys((await ways(app)).taps);
  await expect.poll(() => app.text('solved')).toBe(String(number));
  await expect.poll(() => app.text('minimum')).toBe(String(number + 2));
  const shownAt = performance.now();
  await until(() => performance.now() - shownAt > HANDOVER_MS, 'the end of the handover');
}

test('a whole run is played by keys, across a kill, until its time is up', async () => {
  let app = await App.launch();
  await app.click('rush', 'rush-play');
  for (let number = 1; number <= 6; number++) await solve(app, number);
  const [position, before] = [await app.position(), await waiting(app)];
  await app.kill();
  app = await App.launch({ dir: app.dir });
  const after = await waiting(app);
  expect(Math.abs(after.leftMs - before.leftMs)).toBeLessThan(2_000);
  await app.click('rush', 'rush-play');
  expect([await app.position(), await app.text('solved')]).toEqual([position, '6']);
  for (let number = 7; number <= 12; number++) await solve(app, number);

  // Slips use up all but the last seconds, which run out by themselves.
  const { slip } = await ways(app);
  let slips = 0;
  const leftMs = async () => (await waiting(app)).leftMs;
  for (let before; (before = await leftMs()) > 10_000; slips++) {
    await app.keys(slip);
    await expect.poll(leftMs).toBeLessThanOrEqual(before - 5_000);
  }
  await until(() => app.count('[data-testid=result]'), 'the result', 20_000);
  expect(await app.text('result')).toContain('You solved 12 puzzles!');
  await app.quit();

  app = await App.launch({ dir: app.dir });
  const [timed] = (await app.ask({ type: 'rush' })).forms;
  expect(timed).toMatchObject({
    waiting: null,
    bests: [{ solved: 12, slips, timeMs: 180_000 - 5_000 * slips }],
  });
});
