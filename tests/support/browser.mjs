// The built page in Chromium, the engine of Android and Windows, on the real core.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/chromium.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { Bridge, TODAY } from './bridge.mjs';
import { deliberately } from './pace.mjs';

const ORIGIN = 'http://tauri.localhost';
const { csp } = JSON.parse(readFileSync(join(root, 'src-tauri/tauri.conf.json'), 'utf8')).app.security;

/** Stands where Tauri's own script does. Calls to plugins are recorded in `window.calls`. */
function installTauri(system) {
  window.hanoiSystem = system;
  window.unanswered = 0;
  window.calls = [];
  window.callbacks = [];
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => window.callbacks.push(callback) - 1,
    unregisterCallback() {},
    async invoke(command, args) {
      if (!command.startsWith('plugin:')) {
        window.unanswered++;
        return window.toCore(command, args).finally(() => window.unanswered--);
      }
      window.calls.push({ command, args });
      if (command === 'plugin:event|listen') window.changed = window.callbacks[args.handler];
      if (command === 'plugin:log|log') console.error(args.message);
      return null;
    },
  };
}

/** Runs in the page: until a screen is up, and two turns in a row have drawn with no call unanswered. */
async function settle() {
  for (let quiet = 0; quiet < 2;) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    quiet = window.unanswered === 0 && document.querySelector('h1') ? quiet + 1 : 0;
  }
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium() });
}

/** `before` prepares the game; the bridge has no storage, so `notice` and `game.storage` stand in for its part of the view.
 * With `ownsClock`, `page.clock` can move the page's timers. */
export async function openGame(
  browser,
  { size = [390, 844], before, notice, fails, script, system = 'windows', ownsClock, ...options } = {},
) {
  const core = new Bridge();
  await core.request({ date: TODAY });
  await before?.(core);
  const isPhone = Math.min(...size) < 500;
  const context = await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    hasTouch: isPhone,
    isMobile: isPhone,
    colorScheme: 'dark',
    locale: 'en-GB',
    timezoneId: 'UTC',
    ...options,
  });
  const page = await context.newPage();
  const game = {
    core,
    page,
    problems: [],
    file: undefined,
    storage: notice ? { notice } : {},
    at: (id) => page.getByTestId(id),
  };
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => game.problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && game.problems.push(message.text()));

  await page.route('**', (route) => {
    const url = new URL(route.request().url());
    const path = join(root, 'ui/dist', url.pathname === '/' ? 'index.html' : url.pathname);
    if (url.origin === ORIGIN && existsSync(path))
      return route.fulfill({ path, headers: { 'content-security-policy': csp } });
    game.problems.push(`a request for ${url}`);
    return route.abort();
  });
  await page.exposeFunction('toCore', async (command, args) => {
    if (fails) throw new Error(fails);
    const reply = await core.request(command === 'open_file' ? { file: [args.kind, game.file] } : args);
    if (reply.view) Object.assign(reply.view, game.storage);
    return reply;
  });
  await page.addInitScript(installTauri, system);
  if (ownsClock) await page.clock.install();
  if (script) await page.addInitScript(script);
  await page.goto(ORIGIN);
  if (!fails) await page.waitForFunction(() => window.changed !== undefined, undefined, { polling: 20 });

  game.board = (name = 'position') => game.at('board').getAttribute(`data-${name}`);
  game.settled = () => page.evaluate(settle);
  game.text = async (id) => (await game.at(id).textContent()).replace(/\s+/g, ' ').trim();
  const press = deliberately();
  game.click = async (...ids) => {
    for (const id of ids) {
      await game.at(id).scrollIntoViewIfNeeded();
      await press(await game.at(id).boundingBox(), () => game.at(id).click());
      await game.settled();
    }
  };
  game.keys = async (keys) => {
    await page.keyboard.type(keys);
    await game.settled();
  };
  game.copied = () =>
    page.evaluate(() => window.calls.findLast(({ command }) => command.includes('clipboard')).args.text);
  game.close = async () => {
    await context.close();
    core.close();
  };
  return game;
}
