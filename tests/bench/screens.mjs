// How soon the app's fullest screens appear.
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../support/app.mjs';
import { median } from './measure.mjs';
import { TEN, solveAtTopSpeed } from './subjects.mjs';

const BESTS = 5000;

/** From a click on one handle until another is there. */
function timeToShow(app, button, part) {
  return app.run(
    async (button, part) => {
      const began = performance.now();
      document.querySelector(`[data-testid=${button}]`).click();
      await new Promise((resolve) =>
        new MutationObserver((_, observer) => {
          if (document.querySelector(`[data-testid=${part}]`)) resolve(observer.disconnect());
        }).observe(document.body, { childList: true, subtree: true }),
      );
      document.body.getBoundingClientRect();
      const laidOut = performance.now() - began;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return { 'laid out': laidOut, painted: performance.now() - began };
    },
    button,
    part,
  );
}

export async function measureReview(report) {
  const app = await App.launch({ args: [TEN] });
  // A lost player: each of 9,200 moves is a seeded pick among the legal ones.
  for (let batch = 1; batch <= 10; batch++) {
    await app.run(async (seed) => {
      const act = (action) => window.__TAURI_INTERNALS__.invoke('dispatch', { action });
      let update = await act({ type: 'refresh' });
      for (let move = 0; move < 920; move++) {
        const legal = update.view.round.targets.flatMap((pegs, from) =>
          pegs.filter((to) => to !== from + 1).map((to) => [from + 1, to]),
        );
        seed = (seed * 48_271) % 2_147_483_647;
        for (const peg of legal[seed % legal.length]) update = await act({ type: 'tap', peg });
      }
    }, batch);
  }
  await solveAtTopSpeed(app);
  await app.find('review');
  const moves = await app.text('moves');
  const turns = [];
  for (let turn = 0; turn < 9; turn++) {
    await app.find('review');
    await sleep(1500);
    turns.push(await timeToShow(app, 'review', 'map'));
    await app.click('back');
  }
  for (const stage of ['laid out', 'painted']) {
    const times = turns.map((turn) => turn[stage]);
    report(
      `Review of ${moves} moves, click to ${stage}`,
      `median ${median(times).toFixed(0)} ms, first ${times[0].toFixed(0)} ms`,
    );
  }
}

export async function measureRecords(report) {
  const app = await App.launch();
  // Each puzzle is eight disks, of which only the smallest has to move.
  for (let first = 0; first < BESTS; first += 500) {
    await app.run(async (first) => {
      const act = (action) => window.__TAURI_INTERNALS__.invoke('dispatch', { action });
      for (let index = first; index < first + 500; index++) {
        const start = [...index.toString(3).padStart(8, '0')].map((digit) => Number(digit) + 1);
        const [from, to] = [start[7], (start[7] % 3) + 1];
        await act({ type: 'openCode', code: `${start.join('')}-${start.with(7, to).join('')}` });
        for (const peg of [from, to]) await act({ type: 'tap', peg });
      }
      await act({ type: 'goHome' });
    }, first);
  }
  await app.driver.navigate().refresh();
  const times = [];
  for (let turn = 0; turn < 9; turn++) {
    await app.find('records');
    await sleep(1500);
    times.push((await timeToShow(app, 'records', 'export-roundsCsv')).painted);
    await app.click('back');
  }
  report(
    `Records with ${BESTS} bests, click to painted`,
    `median ${median(times).toFixed(0)} ms, first ${times[0].toFixed(0)} ms`,
  );
}
