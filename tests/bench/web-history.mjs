// The web app with a long history, beside a new install.
import { setTimeout as sleep } from 'node:timers/promises';
import { SITE } from '../../scripts/lib/site.mjs';
import { serve } from '../support/sites.mjs';
import { beside } from './figures.mjs';
import { median } from './measure.mjs';
import { roundsFile, unfinishedFile } from './samples.mjs';
import { newBrowser, stalls, visit } from './tabs.mjs';

const LAUNCHES = 15;
const MOVES = 40;

/** Slowly enough to be no double tap. */
export const press = (page, id) => page.getByTestId(id).first().click({ delay: 450 });

export async function importIntoTab(tab, file) {
  const { page } = tab;
  await press(page, 'settings');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'import')]);
  const began = performance.now();
  const held = await stalls(tab, async () => {
    await picker.setFiles(file);
    await press(page, 'confirm');
    await page.getByText('The progress is imported.').waitFor();
  });
  return `${held}, saved in ${((performance.now() - began) / 1000).toFixed(1)} s`;
}

/** Runs in the page: when the core has answered with all of the history. */
async function readyMs() {
  const working = () => document.querySelector('[data-testid=working]');
  let [ready, quietSince] = [await window.drawn, performance.now()];
  while (performance.now() - quietSince < 1500) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (working() || performance.now() - before > 50) ready = quietSince = performance.now();
  }
  return ready;
}

/** The processor time of the page's thread. */
async function moveMs(context, url) {
  const { page, session } = await visit(context, `${url}#1111111111`);
  await page.getByTestId('board').waitFor();
  await sleep(3000);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await spent();
  for (let move = 0; move < MOVES; move++) {
    await page.keyboard.type(move % 2 ? '31' : '13');
    await sleep(230);
  }
  const ms = (1000 * ((await spent()) - before)) / MOVES;
  await page.close();
  return ms;
}

/** Whatever goes through the whole history. */
async function tour(context, url, report) {
  const tab = await visit(context, url);
  const { page } = tab;
  await page.evaluate(readyMs);
  const open = (id, shown) => async () => {
    await press(page, id);
    await page.getByTestId(shown).first().waitFor();
    await sleep(500);
  };
  const download = (id) => () => Promise.all([page.waitForEvent('download'), press(page, id)]);
  const win = async () => {
    await page.evaluate(() => (location.hash = '111'));
    await page.getByTestId('board').waitFor();
    await page.keyboard.type('13123213212313', { delay: 50 });
    await page.getByTestId('result').waitFor();
    await sleep(1000);
  };
  for (const [name, work, wayBack] of [
    ['the calendar', open('calendar', 'month'), 'back'],
    ['Rush', open('rush', 'rush-play-untimed'), 'back'],
    ['Records', open('records', 'history')],
    ['the rounds as CSV', download('export-roundsCsv')],
    ['the steps as CSV', download('export-stepsCsv'), 'back'],
    ['Settings', open('settings', 'import')],
    ['an export', download('export-progress'), 'back'],
    ['a win', win],
  ]) {
    report(`… ${name}: held; still`, await stalls(tab, work));
    if (wayBack) await press(page, wayBack);
  }
  await page.close();
}

export async function measureWebHistory(report) {
  const server = await serve(SITE);
  const players = [];
  for (const [name, file] of [
    ['nothing'],
    ['20,000 rounds', roundsFile(20_000)],
    ['200,000 rounds', roundsFile(200_000)],
    ['200 unfinished puzzles', unfinishedFile(200)],
  ]) {
    const context = await newBrowser();
    const tab = await visit(context, server.url);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    if (file) report(`Web: import of ${name}: held; still`, await importIntoTab(tab, file));
    await tab.page.close();
    players.push({ name, context, drawn: [], ready: [], moves: [] });
  }

  // In turn, so that a slow moment of the machine falls on all alike.
  for (let turn = 0; turn < LAUNCHES; turn++) {
    for (const { context, drawn, ready } of players) {
      const { page, drawnMs } = await visit(context, server.url);
      drawn.push(drawnMs);
      ready.push(await page.evaluate(readyMs));
      await page.close();
    }
  }
  for (let turn = 0; turn < 3; turn++)
    for (const { context, moves } of players) moves.push(await moveMs(context, server.url));

  for (const player of players.slice(1)) {
    for (const [measure, figure] of [
      ['launch', 'drawn'],
      ['history loaded', 'ready'],
      ['a move and its save', 'moves'],
    ]) {
      const [ms, base] = [median(player[figure]), median(players[0][figure])];
      report(`Web: ${measure} with ${player.name}`, beside(ms, base, 'ms', 1));
    }
  }
  for (const { name, context } of players.filter(({ name }) => name.endsWith('rounds'))) {
    report(`Web: with ${name}`, '');
    await tour(context, server.url, report);
  }
  for (const { context } of players) await context.close();
  server.close();
}
