// How soon screens appear: each for the first time, and the app's fullest ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { SITE } from '../../scripts/lib/site.mjs';
import { App } from '../support/app.mjs';
import { serve } from '../support/sites.mjs';
import { median } from './measure.mjs';
import { TEN, solveAtTopSpeed } from './subjects.mjs';
import { newBrowser, visit } from './tabs.mjs';

const BESTS = 5000;

/** Each is pressed in turn on a new install, and leads to the screen that has the handle beside it. */
const FIRST_PRESSES = [
  ['start', 'board'],
  ['home', 'help'],
  ['help', 'teachers'],
  ['teachers', 'handout'],
  ['discover', 'discover-play'],
  ['discover-play', 'board'],
  ['home', 'journey'],
  ['journey', 'chapter'],
  ['back', 'calendar'],
  ['calendar', 'month'],
  ['back', 'custom'],
  ['custom', 'puzzle-code'],
];

/** Runs in the page: from a click on one handle until another is there. */
async function clickToShow([button, part]) {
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
}

const timeToShow = (app, button, part) => app.run(clickToShow, [button, part]);

/** `launch` gives a new install's way to run a script in its page, and to close. */
async function timeFirstPresses(report, where, launch) {
  const times = FIRST_PRESSES.map(() => []);
  for (let turn = 0; turn < 5; turn++) {
    const { run, close } = await launch();
    for (const [index, press] of FIRST_PRESSES.entries()) {
      await sleep(800);
      times[index].push((await run(clickToShow, press)).painted);
    }
    await close();
  }
  for (const [index, [button]] of FIRST_PRESSES.entries())
    report(`${where}: first press of ${button}, to painted`, `${median(times[index]).toFixed(0)} ms`);
}

export async function measureFirstPresses(report) {
  await timeFirstPresses(report, 'App', async () => {
    const app = await App.launch();
    return { run: (script, press) => app.run(script, press), close: () => app.kill() };
  });
  const server = await serve(SITE);
  await timeFirstPresses(report, 'Web', async () => {
    const context = await newBrowser();
    const { page } = await visit(context, server.url);
    return { run: (script, press) => page.evaluate(script, press), close: () => context.close() };
  });
  server.close();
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
