// Drives the real executable through WebKitWebDriver: real window, real IPC, real files.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By, Key } from 'selenium-webdriver';
import { executable } from '../../scripts/lib/run.mjs';
import { xdotool } from './desktop.mjs';
import { startDriver } from './driver.mjs';
import { deliberately } from './pace.mjs';
import { taps } from './solution.mjs';
import { until } from './until.mjs';

export const binary = realpathSync(process.env.HANOI_TEST_EXECUTABLE ?? executable);

const scratchFolders = [];

export function scratch() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), 'hanoi-')));
  return scratchFolders.at(-1);
}

export function removeScratch() {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** The living processes of a process group. */
export function processesOf(group) {
  return readdirSync('/proc').filter((pid) => {
    try {
      const [state, , processGroup] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
      return state !== 'Z' && Number(processGroup) === group;
    } catch {
      return false;
    }
  });
}

export class App {
  static running = new Set();
  #press = deliberately();

  /** `date` is the instant that the app's clock starts from, and `wrapper` a command to run it under. */
  static async launch({
    dir = scratch(),
    args = [],
    env = {},
    date,
    wrapper = [],
    program = binary,
    ready = 'main',
  } = {}) {
    const offset = date && Math.round((Date.parse(date) - Date.now()) / 1000);
    const dating = date ? ['faketime', '-f', `${offset < 0 ? '' : '+'}${offset}`] : [];
    const { url, group } = await startDriver([...dating, ...wrapper], {
      ...process.env,
      HANOI_DATA_DIR: dir,
      TAURI_WEBVIEW_AUTOMATION: 'true',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
      ...env,
    });
    const app = Object.assign(new App(), { dir, program, group });
    App.running.add(app);
    app.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary: program, args } })
      .build();
    await until(() => app.run((ready) => document.querySelector(ready) !== null, ready), 'the first screen');
    app.pid = processesOf(app.group).find((pid) => readlinkSync(`/proc/${pid}/exe`) === program);
    return app;
  }

  /** With no driver: it can only be watched from outside. */
  static spawn(program, dir, env = {}, args = []) {
    const { pid } = spawn(program, args, {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HANOI_DATA_DIR: dir, ...env },
    });
    const app = Object.assign(new App(), { dir, group: pid, pid });
    App.running.add(app);
    return app;
  }

  static async killAll() {
    for (const app of App.running) await app.kill();
  }

  get window() {
    return xdotool('search', '--all', '--pid', this.pid, '--name', '^Tower of Hanoi$');
  }

  /** The text of each copy of the live save. */
  saved() {
    return ['a', 'b'].map((copy) => readFileSync(join(this.dir, `live-${copy}.json`), 'utf8'));
  }

  untilSaved(pattern, patienceMs) {
    return until(
      () => this.saved().some((copy) => pattern.test(copy) && JSON.parse(copy)),
      `a save with ${pattern}`,
      patienceMs,
    );
  }

  /** SIGKILL, to every process at once. */
  async kill() {
    App.running.delete(this);
    if (processesOf(this.group).length > 0) process.kill(-this.group, 'SIGKILL');
    await until(() => processesOf(this.group).length === 0, 'the app to die');
  }

  /** Real keys from the desktop, where `keys` sends the driver's. */
  press(...keys) {
    xdotool('windowactivate', '--sync', this.window, 'key', ...keys);
  }

  /** Moves the desktop's real pointer to a place in the window. */
  pointAt(x, y) {
    const { window } = this;
    xdotool('windowactivate', '--sync', window, 'mousemove', '--window', window, x, y);
  }

  /** With the key that a player would press. */
  async quit() {
    this.press('ctrl+q');
    await until(() => !processesOf(this.group).includes(this.pid), 'the app to quit');
    await this.kill();
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  ask(query) {
    return this.run(
      async (query) => (await window.__TAURI_INTERNALS__.invoke('query', { query })).value,
      query,
    );
  }

  find(id) {
    return until(() => this.driver.findElement(By.css(`[data-testid="${id}"]`)), id);
  }

  async click(...ids) {
    const place = (element) => (
      element.scrollIntoView({ block: 'nearest' }),
      element.getBoundingClientRect().toJSON()
    );
    for (const id of ids) {
      await until(async () => {
        const element = await this.find(id);
        await this.#press(await this.run(place, element), () => element.click());
        return true;
      }, `a click on ${id}`);
    }
  }

  /** Null while there is no such element. */
  text(id) {
    return this.run(
      (id) =>
        document.querySelector(`[data-testid="${id}"]`)?.textContent.replace(/\s+/g, ' ').trim() ?? null,
      id,
    );
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  async data(id, name) {
    return (await this.find(id)).getDomAttribute(`data-${name}`);
  }

  position() {
    return this.data('board', 'position');
  }

  /** Presses each key in turn, with no pause between them. */
  async keys(keys, modifier) {
    const actions = this.driver.actions({ async: true });
    if (modifier) actions.keyDown(modifier);
    for (const key of keys) actions.keyDown(key).keyUp(key);
    if (modifier) actions.keyUp(modifier);
    await actions.perform();
  }

  /** Replaces a field's text. */
  async type(id, text) {
    await this.click(id);
    await this.keys('a', Key.CONTROL);
    await (await this.find(id)).sendKeys(text.replaceAll('\n', Key.RETURN));
  }

  submit() {
    return this.keys(Key.RETURN);
  }

  async drag(from, to) {
    const [source, target] = [await this.find(from), await this.find(to)];
    await this.driver
      .actions()
      .move({ origin: source, duration: 0 })
      .press()
      .move({ origin: target, duration: 50 })
      .release()
      .perform();
  }

  async play(disks) {
    for (let shown = Number(await this.text('disks')); shown < disks; shown++) await this.click('disks-more');
    await this.click('free-play');
    await this.find('board');
  }

  /** Plays the shortest way from the position on the board. */
  async win(goal) {
    await until(async () => (await this.count('dialog')) === 0, 'the board');
    await this.keys(taps(await this.position(), goal));
    await this.find('result');
  }

  async resize(width, height) {
    xdotool('windowsize', this.window, width, height);
    await until(
      () => this.run((width, height) => innerWidth === width && innerHeight === height, width, height),
      'the new size',
    );
  }

  async screenshot() {
    return Buffer.from(await this.driver.takeScreenshot(), 'base64');
  }
}
