// Prints the figures of docs/performance.md. Arguments pick sections; without any, all run.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, watch } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { root } from '../../scripts/lib/run.mjs';
import { App, binary, removeScratch, scratch } from '../support/app.mjs';
import { startDesktop, xdotool } from '../support/desktop.mjs';
import { taps, waysIn } from '../support/solution.mjs';
import { importInto, measureFiles, measureOddFiles } from './files.mjs';
import { NEAREST_HILLS, diskBytes, launch, median, memoryMib, processorMs, quantile } from './measure.mjs';
import { roundsFile, unfinishedFile } from './samples.mjs';
import { measureWeb } from './web.mjs';
import { measureWebHistory } from './web-history.mjs';

const EMPTY = join(root, 'target/release/examples/empty');
/** What the game sets for itself where there is no graphics device. */
const DIRECT = { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
const TEN = '1111111111';
const LAUNCHES = 31;
const BESTS = 5000;
const IDLE_MS = 10_000;

const screenFolder = scratch();
const report = (measure, value) => console.log(`${measure.padEnd(58)}${value}`);
const beside = (value, base, unit, digits = 0) =>
  `${value.toFixed(digits)} ${unit} (${(value / base).toFixed(2)} × ${base.toFixed(digits)})`;
const spread = (waits) =>
  `median ${median(waits).toFixed(0)} ms, mean ${(waits.reduce((a, b) => a + b) / waits.length).toFixed(1)} ms, 99th percentile ${quantile(waits, 0.99).toFixed(0)} ms`;
const realInput = (...args) => promisify(execFile)('xdotool', args.map(String));

/** Moves disk 1 there and back, past the page: to lengthen a round quickly. */
async function wander(app, moves) {
  for (let left = moves; left > 0; left -= 1000) {
    await app.run(
      async (moves) => {
        for (let tap = 0; tap < 2 * moves; tap++)
          await window.__TAURI_INTERNALS__.invoke('dispatch', {
            action: { type: 'tap', peg: [1, 3, 3, 1][tap % 4] },
          });
      },
      Math.min(left, 1000),
    );
  }
}

async function solveAtTopSpeed(app) {
  await app.run(() =>
    window.__TAURI_INTERNALS__.invoke('dispatch', {
      action: { type: 'set', setting: { name: 'solveSpeed', value: 4 } },
    }),
  );
  await app.click('solve');
}

/** Launches each in turn, so that a slow moment of the machine falls on all alike. */
async function launchTimes(contenders) {
  const times = contenders.map(() => []);
  for (let turn = 0; turn <= LAUNCHES; turn++) {
    for (const [index, [program, dir, env, sight]] of contenders.entries()) {
      const app = await launch(program, dir, screenFolder, env, sight);
      if (turn > 0) times[index].push(app.launchMs);
      await sleep(300);
      await app.kill();
    }
  }
  return times.map(median);
}

async function framesASecond(app, during) {
  await app.run(() => {
    const frames = (window.frameTimes = []);
    requestAnimationFrame(function count(at) {
      if (window.frameTimes === frames && !document.querySelector('dialog') && frames.push(at))
        requestAnimationFrame(count);
    });
  });
  await during();
  const frames = await app.run(() => [window.frameTimes, (window.frameTimes = null)][0]);
  const ms = frames.at(-1) - frames[0];
  // WebKit can run several callbacks within one refresh of the screen. Only the time without one counts as lost.
  const lostMs = frames.slice(1).reduce((lost, at, index) => lost + Math.max(at - frames[index] - 17, 0), 0);
  return { rate: 60 * (1 - lostMs / ms), ms };
}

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

async function idle(app, where) {
  await sleep(6000);
  const written = diskBytes(app);
  const ms = await processorMs(app, () => sleep(IDLE_MS));
  report(
    `Processor and disk ${where}`,
    `${((100 * ms) / IDLE_MS).toFixed(2)}%, ${diskBytes(app) - written} bytes`,
  );
}

const sections = {
  script() {
    const page = readFileSync(join(root, 'ui/dist/index.html'), 'utf8');
    const bytes = [...page.matchAll(/"\/(assets\/[^"]+\.js)"/g)].reduce(
      (sum, [, path]) => sum + gzipSync(readFileSync(join(root, 'ui/dist', path))).length,
      0,
    );
    report('Script loaded at launch, gzipped', `${(bytes / 1000).toFixed(1)} kB`);
  },

  async launch() {
    const [empty, direct, game] = await launchTimes([
      [EMPTY, scratch()],
      [EMPTY, scratch(), DIRECT],
      [binary, scratch(), {}, NEAREST_HILLS],
    ]);
    report('Launch to the whole home screen, with its scene', beside(game, empty, 'ms'));
    report('… beside an empty window that paints directly', beside(game, direct, 'ms'));
  },

  async rest() {
    const bases = [];
    for (const env of [{}, DIRECT]) {
      const empty = await launch(EMPTY, scratch(), screenFolder, env);
      await sleep(6000);
      bases.push(memoryMib(empty));
      await empty.kill();
    }
    const memory = (where, app) => {
      report(`Memory ${where}`, beside(memoryMib(app), bases[0], 'MiB'));
      report('… beside an empty window that paints directly', beside(memoryMib(app), bases[1], 'MiB'));
    };
    const home = await launch(binary, scratch(), screenFolder);
    await idle(home, 'on the home screen');
    memory('on the home screen', home);
    await home.kill();

    const app = await App.launch({ args: [TEN] });
    await app.keys('1312');
    await app.click('pause');
    await idle(app, 'on pause');
    memory('in a game, with sound', app);
  },

  async keys() {
    for (const moves of [10, 10_000]) {
      const app = await App.launch({ args: [TEN] });
      await wander(app, moves - 2);
      await app.keys('1331');
      await sleep(1000);
      await app.run(() => {
        const pressed = [];
        window.waits = [];
        addEventListener('keydown', () => pressed.push(performance.now()), true);
        new MutationObserver(() => window.waits.push(performance.now() - pressed.shift())).observe(
          document.querySelector('[data-testid=board]'),
          { attributeFilter: ['data-held'] },
        );
      });
      // xdotool spends half of the delay with the key down.
      await realInput(
        'windowactivate',
        '--sync',
        app.window,
        'type',
        '--delay',
        200,
        taps(TEN).slice(0, 400),
      );
      const waits = await app.run(() => window.waits);
      report(`Key press to updated board, from move ${moves}`, spread(waits));
      await app.kill();
    }
    const empty = await App.launch({ program: EMPTY, env: DIRECT });
    const calls = await empty.run(async () => {
      const waits = [];
      for (let call = 0; call < 200; call++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        const began = performance.now();
        await window.__TAURI_INTERNALS__.invoke('none').catch(() => undefined);
        waits.push(performance.now() - began);
      }
      return waits;
    });
    report('One bare call in the empty window, at the same pace', spread(calls));
  },

  async frames() {
    const empty = await App.launch({ program: EMPTY, env: DIRECT });
    const base = (await framesASecond(empty, () => sleep(4000))).rate;
    // The same window with one square moving: what drawing anything at all costs here.
    await empty.run(() => {
      const square = document.querySelector('main');
      square.style.cssText = 'width: 100px; height: 40px; background: red; will-change: transform';
      requestAnimationFrame(function move(at) {
        square.style.transform = `translateX(${(at / 2) % 900}px)`;
        requestAnimationFrame(move);
      });
    });
    report(
      'Frames a second, empty window moving one square',
      beside((await framesASecond(empty, () => sleep(4000))).rate, base, 'fps', 1),
    );
    await empty.kill();

    const app = await App.launch({ args: [TEN] });
    await app.keys('11');
    app.pointAt(220, 300);
    xdotool('mousedown', 1, 'sleep', 1);
    const sweep = Array.from({ length: 500 }, (_, step) => [
      'mousemove_relative',
      '--',
      Math.floor(step / 125) % 2 ? -5 : 5,
      0,
      'sleep',
      0.008,
    ]);
    report(
      'Frames a second while dragging',
      beside((await framesASecond(app, () => realInput(...sweep.flat()))).rate, base, 'fps', 1),
    );
    xdotool('mouseup', 1);

    await solveAtTopSpeed(app);
    const { rate, ms } = await framesASecond(app, async () => (await sleep(4500), app.find('result')));
    report(
      'Frames a second in top-speed Solve',
      `${beside(rate, base, 'fps', 1)}, ten disks in ${(ms / 1000).toFixed(1)} s`,
    );
  },

  async endurance() {
    const app = await App.launch({ args: [TEN] });
    const readings = [];
    for (let stage = 0; stage <= 4; stage++) {
      for (let batch = 0; batch < 50; batch++) {
        await app.run(async () => {
          const board = document.querySelector('[data-testid=board]');
          for (const key of '1331'.repeat(50)) {
            document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
            await new Promise((resolve) =>
              new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(board, {
                attributeFilter: ['data-held'],
              }),
            );
          }
        });
      }
      await sleep(5000);
      readings.push(memoryMib(app).toFixed(0));
    }
    report('Memory after 5,000 moves and each 5,000 more', `${readings.join(', ')} MiB`);
  },

  async review() {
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
  },

  async records() {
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
  },

  async history() {
    const players = [];
    for (const [name, days, file] of [
      ['nothing', 0],
      ['20,000 rounds and 3,650 dailies', 3650, roundsFile(20_000)],
      ['200,000 rounds and 3,650 dailies', 3650, roundsFile(200_000)],
      ['200 unfinished puzzles', 0, unfinishedFile(200)],
    ]) {
      const dir = scratch();
      execFileSync(join(root, 'target/debug/examples/long_history'), [dir, days]);
      if (file) {
        const app = await App.launch({ dir });
        await importInto(app, file);
        await app.quit();
      }
      players.push({ dir, name, costs: [], delays: [] });
    }
    const launches = await launchTimes(players.map(({ dir }) => [binary, dir]));
    for (let turn = 0; turn < 3; turn++) {
      for (const { dir, costs, delays } of players) {
        const app = await App.launch({ dir, args: [TEN] });
        await sleep(1500);
        const saves = [];
        const watcher = watch(dir, () => saves.push(Date.now()));
        let moves;
        const play = async () => {
          moves = await app.run(async () => {
            const times = [];
            for (let move = 0; move < 40; move++) {
              for (const peg of move % 2 ? [3, 1] : [1, 3])
                await window.__TAURI_INTERNALS__.invoke('dispatch', { action: { type: 'tap', peg } });
              times.push(Date.now());
              await new Promise((resolve) => setTimeout(resolve, 230));
            }
            return times;
          });
        };
        costs.push((await processorMs(app, play, true)) / 40);
        delays.push(...moves.map((at) => (saves.findLast((saved) => saved < at + 225) ?? Infinity) - at));
        watcher.close();
        await app.kill();
      }
    }
    for (const [index, { name, costs }] of players.entries()) {
      if (index === 0) continue;
      report(`Launch with ${name}`, beside(launches[index], launches[0], 'ms'));
      report(`A move and its save with ${name}`, beside(median(costs), median(players[0].costs), 'ms', 2));
    }
    report('Move to written file, the longest', `${Math.max(...players.flatMap(({ delays }) => delays))} ms`);
  },

  async rush() {
    const app = await App.launch();
    await app.click('rush', 'rush-play-untimed');
    await app.find('board');
    await app.run(() => {
      const board = document.querySelector('[data-testid=board]');
      let keyAt;
      window.gaps = [];
      addEventListener('keydown', () => (keyAt = performance.now()), true);
      const whenPainted = () => setTimeout(() => window.gaps.push(performance.now() - keyAt));
      new MutationObserver(() => requestAnimationFrame(whenPainted)).observe(board, {
        attributeFilter: ['data-code'],
      });
    });
    for (let puzzle = 0; puzzle < 30; puzzle++) {
      await app.keys(waysIn(await app.data('board', 'code'), await app.position()).taps);
      await sleep(900);
    }
    const gaps = await app.run(() => window.gaps);
    report(`Rush, winning key to next puzzle painted, ${gaps.length} times`, spread(gaps));
  },

  files: () => measureFiles(report),
  junk: () => measureOddFiles(report),
  web: () => measureWeb(report),
  webHistory: () => measureWebHistory(report),
};

const stopDesktop = await startDesktop({ screenFolder });
console.log(
  `${cpus().length} × ${cpus()[0].model}, WebKitGTK ${execFileSync('pkg-config', ['--modversion', 'webkit2gtk-4.1']).toString().trim()}`,
);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) {
    await sections[name]();
    await App.killAll();
  }
} finally {
  await App.killAll();
  stopDesktop();
  removeScratch();
}
