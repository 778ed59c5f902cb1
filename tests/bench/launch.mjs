// What the app costs to start and to leave open, beside an empty window.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { root } from '../../scripts/lib/run.mjs';
import { App, binary, scratch } from '../support/app.mjs';
import { beside } from './figures.mjs';
import { NEAREST_HILLS, diskBytes, launch, median, memoryMib, processorMs } from './measure.mjs';
import { DIRECT, EMPTY, TEN } from './subjects.mjs';

const LAUNCHES = 31;
const IDLE_MS = 10_000;

/** Launches each in turn, so that a slow moment of the machine falls on all alike. */
export async function launchTimes(screenFolder, contenders) {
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

async function idle(report, app, where) {
  await sleep(6000);
  const written = diskBytes(app);
  const ms = await processorMs(app, () => sleep(IDLE_MS));
  report(
    `Processor and disk ${where}`,
    `${((100 * ms) / IDLE_MS).toFixed(2)}%, ${diskBytes(app) - written} bytes`,
  );
}

export function measureScript(report) {
  const page = readFileSync(join(root, 'ui/dist/index.html'), 'utf8');
  const bytes = [...page.matchAll(/"\/(assets\/[^"]+\.js)"/g)].reduce(
    (sum, [, path]) => sum + gzipSync(readFileSync(join(root, 'ui/dist', path))).length,
    0,
  );
  report('Script loaded at launch, gzipped', `${(bytes / 1000).toFixed(1)} kB`);
}

export async function measureLaunch(report, screenFolder) {
  const [empty, direct, game] = await launchTimes(screenFolder, [
    [EMPTY, scratch()],
    [EMPTY, scratch(), DIRECT],
    [binary, scratch(), {}, NEAREST_HILLS],
  ]);
  report('Launch to the whole home screen, with its scene', beside(game, empty, 'ms'));
  report('… beside an empty window that paints directly', beside(game, direct, 'ms'));
}

export async function measureRest(report, screenFolder) {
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
  await idle(report, home, 'on the home screen');
  memory('on the home screen', home);
  await home.kill();

  const app = await App.launch({ args: [TEN] });
  await app.keys('1312');
  await app.click('pause');
  await idle(report, app, 'on pause');
  memory('in a game, with sound', app);
}
