// The web app in Chromium, which is also the engine of the app on Android and Windows.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium, findQuickestChromium } from '../../scripts/lib/browsers.mjs';
import { Core, TODAY, installClock } from './core.mjs';
import { deliberately } from './pace.mjs';
import { OPEN_SITE, serve } from './sites.mjs';

export const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36';
export const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';

/** Runs in the page: until a screen is up, and two turns in a row have drawn with no call at work. */
async function settle() {
  for (let quiet = 0; quiet < 2;) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    quiet =
      document.querySelector('h1') && !document.querySelector('[data-testid="working"]') ? quiet + 1 : 0;
  }
}

/** Runs in the page. */
async function installWorker() {
  const { installing } = await navigator.serviceWorker.register('worker.js');
  while (installing && installing.state !== 'activated') {
    if (installing.state === 'redundant') throw new Error('The worker did not install.');
    await new Promise((resolve) => (installing.onstatechange = resolve));
  }
}

/** Leaves the site stored as a first visit does, and nothing else of that visit. */
async function storeSite(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}manifest.webmanifest`);
  await page.evaluate(installWorker);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.close();
}

/** Chromium logs this of the page's look for a newer worker, when the server has gone. */
const NO_UPDATE = /when fetching the script/;

export function launchBrowser() {
  return chromium.launch({ executablePath: findQuickestChromium() });
}

/** A browser of its own, whose data outlasts it in `folder`. The headless shell reads no preferences. */
export function launchProfile(folder) {
  return {
    newContext: (options) =>
      chromium.launchPersistentContext(folder, { executablePath: findChromium(), ...options }),
  };
}

/** The ways to use one tab. */
function tabOf(page) {
  const at = (id) => page.getByTestId(id);
  const settled = () => page.evaluate(settle);
  const press = deliberately();
  const click = async (...ids) => {
    for (const id of ids) {
      await at(id).scrollIntoViewIfNeeded();
      await press(await at(id).boundingBox(), () => at(id).click());
      await settled();
    }
  };
  return {
    page,
    core: new Core(page),
    at,
    settled,
    click,
    board: (name = 'position') => at('board').getAttribute(`data-${name}`),
    text: async (id) => (await at(id).textContent()).replace(/\s+/g, ' ').trim(),
    copied: () => page.evaluate(() => navigator.clipboard.readText()),
    async speak(language, files) {
      await page.evaluate((given) => window.inside.speak(...given), [language, files]);
      await settled();
      await page.evaluate(() => document.fonts.ready);
    },
    async keys(keys) {
      await page.keyboard.type(keys);
      await settled();
    },
    /** Presses a button that gives a file. */
    async download(id) {
      const [file] = await Promise.all([page.waitForEvent('download'), click(id)]);
      return { name: file.suggestedFilename(), contents: readFileSync(await file.path(), 'utf8') };
    },
    /** Presses a button that asks for a file, and picks one that holds `contents`. */
    async pick(id, contents) {
      const [picker] = await Promise.all([page.waitForEvent('filechooser'), click(id)]);
      await picker.setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(contents) });
      await page.locator('input[type=file]').waitFor({ state: 'detached' });
      await page.getByText('Reading the file…').waitFor({ state: 'detached' });
      await settled();
    },
  };
}

/**
 * As a returning player gets it: from the worker's store, and unless it `isOnline` with the server gone.
 * `before` prepares the game. With `ownsClock`, `page.clock` can move the page's timers. Unless it
 * `mayEvict`, the browser promises to keep the saved data. A `server` is the caller's to close.
 */
export async function openGame(
  browser,
  {
    size = [390, 844],
    site = OPEN_SITE,
    server,
    link = '',
    isFirstVisit = false,
    isOnline = isFirstVisit,
    before,
    script,
    fails,
    mayEvict,
    ownsClock,
    ...options
  } = {},
) {
  const host = server ?? (await serve(site));
  const isPhone = Math.min(...size) < 500;
  const context = await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    hasTouch: isPhone,
    isMobile: isPhone,
    colorScheme: 'dark',
    locale: 'en-GB',
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(15_000);
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NO_UPDATE.test(message.text())) problems.push(message.text());
  });
  context.on('request', (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, '')
        .startsWith(new URL(host.url).origin)
    )
      problems.push(`a request for ${request.url()}`);
  });
  if (!isFirstVisit) await storeSite(context, host.url);
  if (!isOnline) host.goAway();
  if (ownsClock) await context.clock.install();
  await context.addInitScript(installClock, TODAY);
  if (!mayEvict)
    await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
  if (script) await context.addInitScript(script);

  async function openTab(link = '') {
    const tab = tabOf(await context.newPage());
    await tab.page.goto(host.url + link, { waitUntil: 'commit' });
    await tab.page.locator(fails ? '#failed-start.settled' : 'h1').waitFor({ state: 'attached' });
    if (!fails) await tab.settled();
    return tab;
  }

  const tab = await openTab(link);
  if (before) {
    await before(tab.core);
    await tab.core.show();
    await tab.settled();
  }
  return {
    ...tab,
    server: host,
    problems,
    openTab,
    /** The progress file of another device, once it has been played on. */
    async fileOfAnother(play) {
      const other = await openGame(browser, { before: play });
      return other.core.exported().finally(other.close);
    },
    async close() {
      await context.close();
      if (!server) host.close();
    },
  };
}
