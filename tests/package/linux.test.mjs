// Run by scripts/check-package.mjs, as root in a network namespace with only a loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, statSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { App, scratch } from '../support/app.mjs';

const NOBODY = 65534;
const sh = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });

function bundle(kind) {
  const folder = join(root, 'target/release/bundle', kind);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(`.${kind}`)),
  );
}

test('the .deb is at most 3.5 MiB', () => {
  expect(statSync(bundle('deb')).size).toBeLessThanOrEqual(3.5 * 2 ** 20);
});

test('both packages hold the same files and name the web view', () => {
  const inDeb = sh('dpkg-deb', '--contents', bundle('deb'))
    .split('\n')
    .filter((line) => line.startsWith('-'))
    .map((line) => line.replace(/.* \.?\/?usr/, '/usr'));
  expect(inDeb).toEqual(
    expect.arrayContaining([
      '/usr/bin/hanoi',
      ...['Fraunces', 'Inter', 'Lucide'].map((name) => `/usr/share/doc/tower-of-hanoi/${name}.txt`),
    ]),
  );
  expect(sh('rpm', '--query', '--list', '--package', bundle('rpm')).split('\n')).toEqual(
    expect.arrayContaining(inDeb),
  );
  expect(sh('dpkg-deb', '--field', bundle('deb'), 'Depends')).toMatch(/libwebkit2gtk-4\.1-0.*libgtk-3-0/);
  expect(sh('rpm', '--query', '--requires', '--package', bundle('rpm'))).toContain('libwebkit2gtk-4.1.so.0');
});

test('the .deb installs, validates, is won by an ordinary user with no network, and goes again', async () => {
  expect(Object.keys(networkInterfaces())).toEqual(['lo']);
  onTestFinished(() => void spawnSync('dpkg', ['--purge', 'tower-of-hanoi']));
  sh('dpkg', '--install', bundle('deb'));
  expect(sh('desktop-file-validate', '/usr/share/applications/tower-of-hanoi.desktop')).toBe('');
  sh('appstreamcli', 'validate', '--no-net', '/usr/share/metainfo/games.hanoi.tower.metainfo.xml');

  const home = scratch();
  chownSync(home, NOBODY, NOBODY);
  const environment = [
    `HOME=${home}`,
    `DISPLAY=${process.env.DISPLAY}`,
    'PATH=/usr/bin:/bin',
    'TAURI_WEBVIEW_AUTOMATION=true',
    'NO_AT_BRIDGE=1',
  ];
  const app = await App.launch({
    program: '/usr/bin/hanoi',
    wrapper: [
      'setpriv',
      `--reuid=${NOBODY}`,
      `--regid=${NOBODY}`,
      '--clear-groups',
      'env',
      '-i',
      ...environment,
      'dbus-run-session',
    ],
  });
  await app.play(3);
  await app.win();
  expect(await app.text('result')).toContain('A new personal best');
  await app.quit();
  expect(statSync(join(home, '.local/share/games.hanoi.tower/saves/history-0001-a.json')).uid).toBe(NOBODY);

  sh('dpkg', '--remove', 'tower-of-hanoi');
  expect(existsSync('/usr/bin/hanoi')).toBe(false);
});
