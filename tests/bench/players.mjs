// A device with twelve players beside a device with one, in the app and on the web.
import { setTimeout as sleep } from 'node:timers/promises';
import { SITE } from '../../scripts/lib/site.mjs';
import { App, binary } from '../support/app.mjs';
import { serve } from '../support/sites.mjs';
import { beside } from './figures.mjs';
import { importInto } from './files.mjs';
import { launchTimes } from './launch.mjs';
import { median } from './measure.mjs';
import { playerFile } from './samples.mjs';
import { newBrowser, visit } from './tabs.mjs';
import { importIntoTab, press } from './web-history.mjs';

const PLAYERS = 12;
const WEB_LAUNCHES = 31;
/** With 300 rounds a history is read before the first screen, and with 2,000 after it. */
const ROUNDS = [300, 2_000];

/** Runs in the page, from the home screen: the time from a press on each other player to their drawn home screen. */
async function switchTimes(count) {
  const all = (id) => document.querySelectorAll(`[data-testid=${id}]`);
  const drawn = async (id) => {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (all(id).length === 0);
  };
  const times = [];
  for (let next = 0; next < count - 1; next++) {
    all('players')[0].click();
    await drawn('player');
    await new Promise((resolve) => setTimeout(resolve, 400));
    const began = performance.now();
    all('player')[next].click();
    await drawn('players');
    times.push(performance.now() - began);
  }
  return times;
}

function reportAll(report, where, rounds, [one, many], switches) {
  report(`${where}: launch with ${PLAYERS} players of ${rounds} rounds`, beside(many, one, 'ms'));
  report('… a switch, beside that launch', beside(median(switches), many, 'ms'));
  report('… the slowest switch', `${Math.max(...switches).toFixed(0)} ms`);
}

async function folderOf(players, file) {
  const app = await App.launch();
  for (let player = 1; player <= players; player++) {
    if (player > 1) {
      await app.click('add-player');
      await app.type('player-name', `Player ${player}\n`);
    }
    await importInto(app, file);
  }
  await app.quit();
  return app.dir;
}

export async function measurePlayers(report, screenFolder) {
  for (const rounds of ROUNDS) {
    const file = playerFile(rounds);
    const dirs = [await folderOf(1, file), await folderOf(PLAYERS, file)];
    const launches = await launchTimes(
      screenFolder,
      dirs.map((dir) => [binary, dir]),
    );
    const app = await App.launch({ dir: dirs[1] });
    await sleep(1500);
    reportAll(report, 'App', rounds, launches, await app.run(switchTimes, PLAYERS));
    await app.kill();
  }
}

async function browserOf(players, file, url) {
  const context = await newBrowser();
  const tab = await visit(context, url);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  for (let player = 1; player <= players; player++) {
    if (player > 1) {
      await press(tab.page, 'add-player');
      await tab.page.getByTestId('player-name').fill(`Player ${player}`);
      await tab.page.keyboard.press('Enter');
    }
    await importIntoTab(tab, file);
  }
  await tab.page.close();
  return context;
}

export async function measureWebPlayers(report) {
  const server = await serve(SITE);
  for (const rounds of ROUNDS) {
    const file = playerFile(rounds);
    const contexts = [await browserOf(1, file, server.url), await browserOf(PLAYERS, file, server.url)];
    const launches = contexts.map(() => []);
    // In turn, so that a slow moment of the machine falls on both alike.
    for (let turn = 0; turn < WEB_LAUNCHES; turn++) {
      for (const [index, context] of contexts.entries()) {
        const { page, drawnMs } = await visit(context, server.url);
        launches[index].push(drawnMs);
        await sleep(600);
        await page.close();
      }
    }
    const { page } = await visit(contexts[1], server.url);
    await sleep(1500);
    reportAll(report, 'Web', rounds, launches.map(median), await page.evaluate(switchTimes, PLAYERS));
    for (const context of contexts) await context.close();
  }
  server.close();
}
