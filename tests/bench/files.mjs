// Large imports and exports in the real app, with play going on meanwhile.
import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, scratch } from '../support/app.mjs';
import { chooseFile } from '../support/desktop.mjs';
import { until } from '../support/until.mjs';
import { rustMemoryMib } from './measure.mjs';
import { ODD_FILES, bestsFile, roundsFile } from './samples.mjs';

const PATIENCE_MS = 300_000;

const dispatch = (app, action) =>
  app.run((action) => window.__TAURI_INTERNALS__.invoke('dispatch', { action }), action);

/** Plays until `isOver`, and gives the longest time from a move to its written file. */
async function playMeanwhile(app, isOver) {
  let longest = 0;
  await dispatch(app, { type: 'openCode', code: '1111111' });
  for (let moves = 1; !(await isOver()); moves++) {
    const began = performance.now();
    for (const peg of moves % 2 ? [1, 3] : [3, 1]) await dispatch(app, { type: 'tap', peg });
    await app.untilSaved(
      new RegExp(`"puzzle":"1111111",[^}]*"steps":"(\\d\\d:\\d+ ?){${moves}}"`),
      PATIENCE_MS,
    );
    longest = Math.max(longest, performance.now() - began);
    await sleep(150);
  }
  return longest;
}

async function confirmImport(app, file) {
  await app.click('settings', 'import');
  await chooseFile(file);
  await until(() => app.count('[data-testid=confirm]'), 'the preview', PATIENCE_MS);
  await app.click('confirm');
}

const isImported = async (app) => !(await dispatch(app, { type: 'refresh' })).view.importing;

export async function importInto(app, file) {
  await confirmImport(app, file);
  await until(() => isImported(app), 'the import', PATIENCE_MS);
}

/** Up to the preview or the refusal. */
export async function measureOddFiles(report) {
  for (const [name, makeFile] of ODD_FILES) {
    const [file, app] = [makeFile(), await App.launch()];
    const [before, mib] = [rustMemoryMib(app).now, statSync(file).size / 2 ** 20];
    await app.click('settings', 'import');
    await chooseFile(file);
    await until(() => app.count('dialog, [data-testid=outcome].problem'), 'an answer', PATIENCE_MS);
    const added = rustMemoryMib(app).peak - before;
    const outcome = (await app.count('dialog')) ? 'accepted' : 'refused';
    report(
      `Reading ${mib.toFixed(0)} MiB of ${name}`,
      `${outcome}, ${added.toFixed(0)} MiB at the peak (${(added / mib).toFixed(1)} ×)`,
    );
    await app.kill();
    rmSync(file);
  }
}

export async function measureFiles(report) {
  for (const [name, file] of [
    ['20,000 rounds', roundsFile(20_000)],
    ['200,000 rounds', roundsFile(200_000)],
    ['600 long replays', bestsFile(600, 3, 5000)],
  ]) {
    const app = await App.launch();
    const [before, mib] = [rustMemoryMib(app).now, statSync(file).size / 2 ** 20];
    await confirmImport(app, file);
    const began = performance.now();
    const longest = await playMeanwhile(app, () => isImported(app));
    const seconds = (performance.now() - began) / 1000;
    const { peak, now } = rustMemoryMib(app);
    const added = (value) => `${(value - before).toFixed(0)} MiB (${((value - before) / mib).toFixed(1)} ×)`;
    report(`Import of ${name}, ${mib.toFixed(0)} MiB: saved in`, `${seconds.toFixed(1)} s`);
    report('… move to written file meanwhile, the longest', `${longest.toFixed(0)} ms`);
    report('… memory added, at the peak; afterwards', `${added(peak)}; ${added(now)}`);
    await app.kill();
  }

  const app = await App.launch();
  await importInto(app, bestsFile(500, 4, 0));
  await app.click('back', 'records', 'export-stepsCsv');
  const csv = join(scratch(), 'steps.csv');
  await chooseFile(csv);
  const began = performance.now();
  const longest = await playMeanwhile(app, () => existsSync(csv));
  report(
    'Steps of 500 four-peg bests as CSV: written in',
    `${((performance.now() - began) / 1000).toFixed(1)} s`,
  );
  report('… move to written file meanwhile, the longest', `${longest.toFixed(0)} ms`);
}
