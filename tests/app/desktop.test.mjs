import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { App, binary, processesOf, scratch } from '../support/app.mjs';
import { xdotool } from '../support/desktop.mjs';
import { until } from '../support/until.mjs';

const hanoi = (args, env) =>
  spawnSync(binary, args, { encoding: 'utf8', env: { ...process.env, ...env }, timeout: 60_000 });

test('the version has one source', async () => {
  const [, version] = /^version = "(.*)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8'));
  expect(hanoi(['--version']).stdout).toBe(`hanoi ${version}\n`);
  const app = await App.launch();
  await app.click('settings');
  await expect.poll(() => app.text('version')).toBe(`Tower of Hanoi ${version}`);
});

test('a wrong code and a missing display are told on the command line', () => {
  expect(hanoi(['11x1'])).toMatchObject({ status: 2, stderr: expect.stringContaining("character 3, 'x'") });
  expect(hanoi(['race:caaait'])).toMatchObject({ status: 2, stderr: expect.stringContaining('incomplete') });
  expect(hanoi([], { DISPLAY: '' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no display'),
  });
});

test('a code on the command line opens, and a running game takes the next one over', async () => {
  const app = await App.launch({ args: ['“cca–AAC”'] });
  expect(await app.position()).toBe('331');
  await app.click('home', 'records');
  xdotool('windowminimize', '--sync', app.window);
  expect(hanoi(['4pegs:', '1234'], { HANOI_DATA_DIR: app.dir }).status).toBe(0);
  await expect.poll(() => xdotool('getactivewindow')).toBe(app.window);
  await expect.poll(() => app.position()).toBe('1234');
});

test('without D-Bus a second process says so and writes nothing', async () => {
  const env = { DBUS_SESSION_BUS_ADDRESS: 'unix:path=/nonexistent' };
  const first = await App.launch({ env });
  await first.play(4);
  await first.keys('12');
  await first.click('home');
  await first.untilSaved(/"12:\d+/);
  const second = await App.launch({ dir: first.dir, env });
  expect(await second.text('notice')).toContain('another window');
  await second.play(6);
  await second.keys('13');
  await second.quit();
  await first.kill();

  const app = await App.launch({ dir: first.dir });
  await app.click('free-play');
  expect(await app.position()).toBe('1112');
});

test('without D-Bus a second window saves what both played once the first has closed', async () => {
  const env = { DBUS_SESSION_BUS_ADDRESS: 'unix:path=/nonexistent' };
  const first = await App.launch({ env });
  const second = await App.launch({ dir: first.dir, env });
  await second.play(3);
  await second.keys('13');
  await first.play(4);
  await first.keys('12');
  await first.quit();
  await expect.poll(() => second.text('notice')).toContain('added to your progress');
  await second.quit();

  for (const [code, position] of [
    ['111', '113'],
    ['1111', '1112'],
  ]) {
    const app = await App.launch({ dir: first.dir, env, args: [code] });
    await app.find('board');
    expect([await app.text('notice'), await app.position(), await app.text('moves')]).toEqual([
      null,
      position,
      '1',
    ]);
    await app.quit();
  }
});

test('two folders of saved data run side by side', async () => {
  const apps = [await App.launch({ args: ['1111'] }), await App.launch({ args: ['111'] })];
  for (const app of apps) await app.keys('12');
  await apps[0].untilSaved(/"1111".*"12:\d+/);
  await apps[1].untilSaved(/"111".*"12:\d+/);
  expect([await apps[0].position(), await apps[1].position()]).toEqual(['1112', '112']);
});

test('the window remembers its size and place, has a minimum, and goes full screen', async () => {
  const geometry = (app) => xdotool('getwindowgeometry', app.window).split('\n').slice(1);
  const size = (app) => app.run(() => [innerWidth, innerHeight]);
  const first = await App.launch();
  xdotool('windowsize', first.window, 100, 100);
  await expect.poll(() => size(first)).toEqual([320, 320]);
  await first.resize(700, 600);
  const left = await first.run(() => screenX);
  xdotool('windowmove', '--sync', first.window, 150, 120);
  await expect.poll(() => first.run(() => screenX)).not.toBe(left);
  const before = geometry(first);
  await first.quit();

  const app = await App.launch({ dir: first.dir });
  await expect.poll(() => geometry(app)).toEqual(before);
  app.press('F11');
  await expect.poll(() => size(app)).toEqual([1920, 1200]);
  xdotool('key', 'F11');
  await expect.poll(() => size(app)).toEqual([700, 600]);
});

const findWebView = (app) =>
  processesOf(app.group).find((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('WebKitWebProc'));
const webViewOf = (app) => until(() => findWebView(app), 'the web view');

test('a page that crashes comes back with its round', async () => {
  const app = App.spawn(binary, scratch(), {}, ['111']);
  const saved = () => app.saved().join();
  // A driver would not outlive the crash, so the keys are repeated until the save shows them.
  await until(() => (app.press('1', '3', 'z', 'z'), /13:\d+/.test(saved())), 'the first move');
  process.kill(await webViewOf(app), 'SIGKILL');
  await until(
    () => (app.press('Return', 'z', 'z', '1', '2'), /13:\d+.* 12:\d+/.test(saved())),
    'a move in the same round',
  );
  expect(readFileSync(join(app.dir, 'hanoi.log'), 'utf8')).toContain("the web view's process ended");
});

test('a page that keeps crashing is not said to have failed to start', async () => {
  const app = App.spawn(binary, scratch(), {}, ['111']);
  await until(() => (app.press('1', '3', 'z', 'z'), /13:\d+/.test(app.saved().join())), 'the first move');
  const log = () => readFileSync(join(app.dir, 'hanoi.log'), 'utf8');
  await until(
    () => {
      if (log().includes('keeps crashing')) return true;
      const webView = findWebView(app);
      // WebKit ends the whole app if a process dies before it has introduced itself.
      if (webView && readdirSync(`/proc/${webView}/task`).length > 5) process.kill(webView, 'SIGKILL');
    },
    'the game to give up',
    60_000,
  );
  expect(log()).toContain('The game has to close');
  expect(log()).not.toContain('could not start');
});

test('a web view that never loads the page gets a message, not a blank window', async () => {
  const app = App.spawn(binary, scratch());
  process.kill(await webViewOf(app), 'SIGSTOP');
  await expect
    .poll(() => readFileSync(join(app.dir, 'hanoi.log'), 'utf8'), { timeout: 60_000 })
    .toContain('web view did not load');
  await expect
    .poll(() => xdotool('search', '--onlyvisible', '--name', '^Tower of Hanoi$').split('\n'))
    .toHaveLength(2);
});

test('a driver gets screenshots of a still page that is painted directly', async () => {
  const app = await App.launch({ env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' } });
  await app.click('settings');
  for (let shot = 0; shot < 3; shot++) expect((await app.screenshot()).toString('ascii', 1, 4)).toBe('PNG');
});

test('the page may reach neither the store nor the files', async () => {
  const app = await App.launch();
  for (const command of ['plugin:store|load', 'plugin:fs|read_text_file', 'plugin:dialog|open']) {
    const outcome = await app.run(
      (command) =>
        window.__TAURI_INTERNALS__.invoke(command, { path: 'live-a.json' }).then(() => 'allowed', String),
      command,
    );
    expect(outcome).toMatch(/not allowed/);
  }
});

test('no text can be selected outside a field', async () => {
  const app = await App.launch();
  await app.click('help');
  await until(() => app.count('section'), 'the help');
  app.pointAt(200, 160);
  await app.run(() => addEventListener('keyup', ({ key }) => (window.released = key)));
  xdotool('click', '--repeat', 3, 1, 'key', 'ctrl+a', 'x');
  await expect.poll(() => app.run(() => window.released)).toBe('x');
  expect(await app.run(() => String(getSelection()))).toBe('');
});
