// Prints the figures of docs/performance.md. Arguments pick sections; without any, all run.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { App, removeScratch, scratch } from '../support/app.mjs';
import { startDesktop } from '../support/desktop.mjs';
import { measureFiles, measureOddFiles } from './files.mjs';
import { measureHistory } from './history.mjs';
import { measureLaunch, measureRest, measureScript } from './launch.mjs';
import {
  measureEndurance,
  measureFrames,
  measureKeys,
  measureRace,
  measureRush,
  measureToys,
} from './play.mjs';
import { measurePlayers, measureWebPlayers } from './players.mjs';
import { measureFirstPresses, measureRecords, measureReview } from './screens.mjs';
import { measureTwists } from './twists.mjs';
import { measureWeb, measureWebToys } from './web.mjs';
import { measureWebHistory } from './web-history.mjs';

const sections = {
  script: measureScript,
  launch: measureLaunch,
  rest: measureRest,
  keys: measureKeys,
  frames: measureFrames,
  toys: measureToys,
  race: measureRace,
  endurance: measureEndurance,
  screens: measureFirstPresses,
  review: measureReview,
  records: measureRecords,
  history: measureHistory,
  players: measurePlayers,
  rush: measureRush,
  files: measureFiles,
  junk: measureOddFiles,
  web: measureWeb,
  webToys: measureWebToys,
  twists: measureTwists,
  webHistory: measureWebHistory,
  webPlayers: measureWebPlayers,
};

const screenFolder = scratch();
const report = (measure, value) => console.log(`${measure.padEnd(57)} ${value}`);

const stopDesktop = await startDesktop({ screenFolder });
console.log(
  `${cpus().length} × ${cpus()[0].model}, WebKitGTK ${execFileSync('pkg-config', ['--modversion', 'webkit2gtk-4.1']).toString().trim()}`,
);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) {
    await sections[name](report, screenFolder);
    await App.killAll();
  }
} finally {
  await App.killAll();
  stopDesktop();
  removeScratch();
}
