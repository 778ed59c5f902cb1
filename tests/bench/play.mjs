// How the app keeps up with play.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { App } from '../support/app.mjs';
import { xdotool } from '../support/desktop.mjs';
import { RACES } from '../support/released.mjs';
import { taps, waysIn } from '../support/solution.mjs';
import { beside, spread } from './figures.mjs';
import { memoryMib } from './measure.mjs';
import { DIRECT, EMPTY, LARGEST_TOYS, TEN, solveAtTopSpeed } from './subjects.mjs';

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

async function keyWaits(app, keys) {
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
  await realInput('windowactivate', '--sync', app.window, 'type', '--delay', 200, keys);
  return app.run(() => window.waits);
}

async function measureKeysIn(code, name, report) {
  const app = await App.launch({ args: [code] });
  await app.keys('1331');
  let waits;
  const { rate } = await framesASecond(app, async () => (waits = await keyWaits(app, '1331'.repeat(50))));
  report(`${name}: key press to updated board`, spread(waits));
  report(`${name}: frames a second meanwhile`, rate.toFixed(1));
  await app.kill();
}

export async function measureToys(report) {
  for (const code of LARGEST_TOYS) await measureKeysIn(code, code, report);
}

export function measureRace(report) {
  return measureKeysIn(RACES.tenDisks, 'A race of ten disks', report);
}

export async function measureKeys(report) {
  for (const moves of [10, 10_000]) {
    const app = await App.launch({ args: [TEN] });
    await wander(app, moves - 2);
    await app.keys('1331');
    const waits = await keyWaits(app, taps(TEN).slice(0, 400));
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
}

export async function measureFrames(report) {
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
}

export async function measureEndurance(report) {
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
}

export async function measureRush(report) {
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
}
