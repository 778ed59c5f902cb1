// The web app in Chromium, from a host that sends its files gzipped.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { languages } from '../../scripts/lib/catalogue.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { scratch } from '../support/app.mjs';
import { RACES } from '../support/released.mjs';
import { serve } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { until } from '../support/until.mjs';
import { median, quantile } from './measure.mjs';
import { LARGEST_TOYS } from './subjects.mjs';
import { newBrowser, stalls, visit } from './tabs.mjs';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const UNWATCHED_FLAGS = [
  '--headless',
  '--no-first-run',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--window-size=1024,768',
  '--remote-debugging-port=0',
];
const TEN = '1111111111';

function gzipped(site) {
  const folder = scratch();
  cpSync(site, folder, { recursive: true });
  for (const path of readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    if (statSync(path).isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  return folder;
}

const slowProcessor = (session) => session.send('Emulation.setCPUThrottlingRate', { rate: 4 });

async function firstVisit(url, language) {
  const context = await newBrowser(language);
  const { page } = await visit(context, url, async (session) => {
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await slowProcessor(session);
  });
  await page.waitForLoadState();
  // A round can start once the board's script is there too, and the other screens are asked for only then.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/screens-')),
  );
  const figures = await page.evaluate(() => {
    const files = [
      ...performance.getEntriesByType('navigation'),
      ...performance.getEntriesByType('resource'),
    ];
    const playableMs = files.find(({ name }) => name.includes('/screens-')).startTime;
    const needed = files.filter(({ startTime }) => startTime < playableMs);
    return {
      paintedMs: performance.getEntriesByName('first-contentful-paint')[0].startTime,
      playableMs,
      kilobytes: needed.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
      shownIn: document.documentElement.lang,
    };
  });
  await context.close();
  assert.equal(figures.shownIn, language);
  return figures;
}

/** Runs in the page: when the largest text of its first screen was painted. */
function textPaintedMs(isInstalling) {
  return new Promise((resolve, reject) => {
    new PerformanceObserver((list) => {
      const { element, startTime } = list.getEntries().at(-1);
      // On the visit that installs it, the largest text is the loading line, which has gone.
      const hasStarted = isInstalling ? document.querySelector('h1') : element?.closest('main, h1');
      if (hasStarted && navigator.serviceWorker.controller) resolve(startTime);
      else reject(new Error(`The page did not start: ${document.body.innerText}`));
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

/** A driver's work for each request would be timed too, so it connects only once the page is up. */
async function unwatchedVisit(debuggerUrl, url, { isInstalling = false } = {}) {
  await fetch(`${debuggerUrl}/json/new?${url}`, { method: 'PUT' });
  await sleep(isInstalling ? 5_000 : 1_200);
  const browser = await chromium.connectOverCDP(debuggerUrl);
  const [context] = browser.contexts();
  const page = context.pages().find((each) => each.url() === url);
  const paintedMs = await page.evaluate(textPaintedMs, isInstalling);
  // As after some time away.
  const session = await context.newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await page.close();
  await browser.close();
  await sleep(500);
  return paintedMs;
}

/** Each is in a new tab, once the host has gone. */
async function offlineVisits(site) {
  const profile = scratch();
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = [...UNWATCHED_FLAGS, ...asRoot, `--user-data-dir=${profile}`, 'about:blank'];
  const browser = spawn(findChromium(), flags, { stdio: 'ignore' });
  const readPort = () => parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
  try {
    const debuggerUrl = `http://127.0.0.1:${await until(readPort, 'Chromium')}`;
    const server = await serve(site);
    await unwatchedVisit(debuggerUrl, server.url, { isInstalling: true });
    server.close();
    const times = [];
    for (let turn = 0; turn < 21; turn++) times.push(await unwatchedVisit(debuggerUrl, server.url));
    return times;
  } finally {
    browser.kill();
  }
}

async function keyWaits(page, keys) {
  await page.evaluate(() => {
    let pressedAt;
    window.waits = [];
    addEventListener('keydown', () => (pressedAt = performance.now()), true);
    new MutationObserver(() => window.waits.push(performance.now() - pressedAt)).observe(
      document.querySelector('[data-testid=board]'),
      { attributeFilter: ['data-position', 'data-held'] },
    );
  });
  await page.keyboard.type(keys, { delay: 40 });
  return page.evaluate(() => window.waits);
}

async function measureWork(url, report) {
  const context = await newBrowser();
  const tab = await visit(context, `${url}#${TEN}`);
  const { page } = tab;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const waits = await keyWaits(page, taps(TEN).slice(0, 400));
  report(
    'Web: key to board, median; 99th percentile',
    `${median(waits).toFixed(1)} ms; ${quantile(waits, 0.99).toFixed(1)} ms`,
  );

  await page.evaluate((code) => (location.hash = code), RACES.tenDisks);
  await page.getByTestId('rival').waitFor();
  const raceWaits = await keyWaits(page, '1331'.repeat(100));
  report(
    'Web: key to board in a race, median; 99th percentile',
    `${median(raceWaits).toFixed(1)} ms; ${quantile(raceWaits, 0.99).toFixed(1)} ms`,
  );

  const largestTable = '4pegs:1111111111-1234123412';
  const openTable = async () => {
    await page.evaluate((code) => (location.hash = code), largestTable);
    await page.locator(`[data-code="${largestTable}"]`).waitFor();
  };
  report('Web: the largest table: page held; screen still', await stalls(tab, openTable));
  await context.close();
}

/** Each in a new browser, where the solver's code runs cold. */
export async function measureWebToys(report) {
  const { url, close } = await serve(gzipped(SITE));
  for (const code of LARGEST_TOYS) {
    const context = await newBrowser();
    const tab = await visit(context, `${url}#111`);
    const { page } = tab;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // The first locator has the page run the driver's own script, which is not to be timed.
    await page.getByTestId('board').waitFor();
    const open = async () => {
      await page.evaluate((code) => (location.hash = code), code);
      await page.locator(`[data-code="${code}"]`).waitFor();
    };
    const hint = async () => {
      await page.keyboard.press('h');
      await page.locator('[data-arrow]').waitFor({ state: 'attached' });
    };
    report(`Web: ${code}, opened and solved: page held; screen still`, await stalls(tab, open));
    report(`Web: ${code}, its first hint: page held; screen still`, await stalls(tab, hint));
    const waits = await keyWaits(page, '1331'.repeat(100));
    report(
      `Web: ${code}, key to board, median; 99th percentile`,
      `${median(waits).toFixed(1)} ms; ${quantile(waits, 0.99).toFixed(1)} ms`,
    );
    await context.close();
  }
  close();
}

export async function measureWeb(report) {
  const site = gzipped(SITE);
  const server = await serve(site);

  for (const language of languages()) {
    const visits = [];
    for (let turn = 0; turn < 3; turn++) visits.push(await firstVisit(server.url, language));
    const [kilobytes, paintedMs, playableMs] = ['kilobytes', 'paintedMs', 'playableMs'].map((name) =>
      median(visits.map((each) => each[name])).toFixed(0),
    );
    report(
      `Web: slow first visit in ${language}: painted; playable`,
      `${paintedMs} ms; ${playableMs} ms, ${kilobytes} kB`,
    );
  }

  const times = await offlineVisits(site);
  report(
    'Web: offline visit, median; slowest',
    `${median(times).toFixed(0)} ms; ${Math.max(...times).toFixed(0)} ms`,
  );
  await measureWork(server.url, report);
  server.close();
}
