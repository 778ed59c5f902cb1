// Readings taken from outside the app: the screen's pixels, and the kernel's accounts.

import { closeSync, openSync, readFileSync, readSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, processesOf } from '../support/app.mjs';

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
export const median = (values) => quantile(values, 0.5);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const field = (path, name) =>
  Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(readFileSync(path, 'utf8'))[1]);

/** The app's own processes, without the driver's. */
function processes({ group }) {
  return processesOf(group).filter(
    (pid) => !readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('WebKitWebDriver'),
  );
}

export const memoryMib = (app) =>
  sum(processes(app).map((pid) => field(`/proc/${pid}/smaps_rollup`, 'Pss'))) / 1024;
/** Resident in the Rust process. */
export function rustMemoryMib({ pid }) {
  const [peak, now] = ['VmHWM', 'VmRSS'].map((name) => field(`/proc/${pid}/status`, name) / 1024);
  return { peak, now };
}
export const diskBytes = (app) => sum(processes(app).map((pid) => field(`/proc/${pid}/io`, 'write_bytes')));

/** For each living thread, the milliseconds it has run. */
function threadTimes(pids) {
  const threads = pids.flatMap((pid) =>
    readdirSync(`/proc/${pid}/task`).map((task) => `/proc/${pid}/task/${task}/schedstat`),
  );
  return new Map(threads.map((path) => [path, parseInt(readFileSync(path, 'utf8')) / 1e6]));
}

/** The processor time that `work` costs the app, or only its Rust process. */
export async function processorMs(app, work, isRustOnly = false) {
  const pids = isRustOnly ? [app.pid] : processes(app);
  const before = threadTimes(pids);
  await work();
  return sum([...threadTimes(pids)].map(([thread, ms]) => ms - (before.get(thread) ?? 0)));
}

/** What to wait for: a colour, in the screen's byte order. */
export const MAIN_BUTTON = '52bdec';
export const NEAREST_HILLS = '799fd1';
/** The home screen's layout depends on the saved game, so all of its lower part is searched. */
const ROWS = Array.from({ length: 64 }, (_, index) => 434 + 8 * index);

/** Starts a program with no driver, and times it until `sight` is on the screen. */
export async function launch(program, dir, screenFolder, env, sight = MAIN_BUTTON) {
  const screen = openSync(join(screenFolder, 'Xvfb_screen0'), 'r');
  const header = Buffer.alloc(100);
  readSync(screen, header, 0, 100, 0);
  const [start, rowBytes] = [header.readUInt32BE(0) + 12 * header.readUInt32BE(76), header.readUInt32BE(48)];
  const [row, colour] = [Buffer.alloc(rowBytes), Buffer.from(sight, 'hex')];
  const isPainted = () =>
    ROWS.some((y) => (readSync(screen, row, 0, rowBytes, start + y * rowBytes), row.includes(colour)));
  while (isPainted()) await sleep(20);

  const began = performance.now();
  const app = App.spawn(program, dir, env);
  while (!isPainted()) {
    if (performance.now() - began > 30_000) throw new Error(`${program} never painted`);
    await sleep(4);
  }
  closeSync(screen);
  return Object.assign(app, { launchMs: performance.now() - began });
}
