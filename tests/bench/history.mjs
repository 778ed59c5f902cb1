// The app with a long history, beside a new install.
import { execFileSync } from 'node:child_process';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/lib/run.mjs';
import { App, binary, scratch } from '../support/app.mjs';
import { beside } from './figures.mjs';
import { importInto } from './files.mjs';
import { launchTimes } from './launch.mjs';
import { median, processorMs } from './measure.mjs';
import { roundsFile, unfinishedFile } from './samples.mjs';
import { TEN } from './subjects.mjs';

export async function measureHistory(report, screenFolder) {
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
  const launches = await launchTimes(
    screenFolder,
    players.map(({ dir }) => [binary, dir]),
  );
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
}
