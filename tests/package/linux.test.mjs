// Run by scripts/test-release.mjs, as root in a network namespace with only a loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { metainfoFor } from '../../scripts/lib/appstream.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { checkLaunches } from '../launch/check.mjs';
import { installedOnLinux } from '../launch/devices.mjs';
import { App, scratch } from '../support/app.mjs';

const NOBODY = 65534;
const METAINFO = 'games.hanoi.tower.metainfo.xml';
const sh = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });

function bundle(kind) {
  const folder = join(root, 'target/release/bundle', kind);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(`.${kind}`)),
  );
}

test('the .deb is at most 4.5 MiB', () => {
  expect(statSync(bundle('deb')).size).toBeLessThanOrEqual(4.5 * 2 ** 20);
});

test('the web view is held to 2.40 through the script engine, whose version it shares', () => {
  expect(sh('dpkg-deb', '--field', bundle('deb'), 'Depends')).toContain(
    'libjavascriptcoregtk-4.1-0 (>= 2.40)',
  );
  expect(sh('dpkg-query', '--showformat=${Depends}', '--show', 'libwebkit2gtk-4.1-0')).toContain(
    'libjavascriptcoregtk-4.1-0 (= ',
  );
});

test('with the site’s address the AppStream data lacks nothing, and without it only the home page', () => {
  const faults = (text) => {
    const path = join(scratch(), METAINFO);
    writeFileSync(path, text);
    const { stdout } = spawnSync('appstreamcli', ['validate', '--no-net', path], { encoding: 'utf8' });
    expect(stdout).toContain('Validation');
    return stdout.match(/^[EW]: .*/gm) ?? [];
  };
  expect(faults(metainfoFor('https://example.org/a&b/'))).toEqual([]);
  const plain = readFileSync(join(root, 'src-tauri/linux', METAINFO), 'utf8');
  expect(faults(plain).filter((line) => !line.includes('url-homepage-missing'))).toEqual([]);
  expect(faults(plain.replace(/<summary>.*/, ''))).not.toEqual([]);
});

test('the installed checker needs no display and no web view', () => {
  onTestFinished(() => void spawnSync('dpkg', ['--purge', 'tower-of-hanoi']));
  sh('dpkg', '--install', bundle('deb'));
  expect(sh('ldd', '/usr/bin/hanoi-check')).not.toMatch(/gtk|X11/i);
  const options = { input: '1-3', env: {}, uid: NOBODY, encoding: 'utf8' };
  expect(spawnSync('/usr/bin/hanoi-check', ['--puzzle', '1'], options)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('solved in 1 move'),
  });
});

test('the launch check passes on the installed game, and fails on a program that draws nothing', async () => {
  onTestFinished(() => void spawnSync('dpkg', ['--purge', 'tower-of-hanoi']));
  sh('dpkg', '--install', bundle('deb'));
  const evidence = scratch();
  await checkLaunches(installedOnLinux('/usr/bin/hanoi', scratch()), evidence);
  expect(readdirSync(evidence).filter((name) => name.endsWith('.png'))).toHaveLength(3);

  const blank = join(scratch(), 'blank');
  writeFileSync(blank, '#!/bin/sh\nexec sleep infinity\n', { mode: 0o755 });
  await expect(checkLaunches(installedOnLinux(blank, scratch()), scratch(), 100)).rejects.toThrow('the page');
});

test('both packages hold the same files and name the web view', () => {
  const inDeb = sh('dpkg-deb', '--contents', bundle('deb'))
    .split('\n')
    .filter((line) => line.startsWith('-'))
    .map((line) => line.replace(/.* \.?\/?usr/, '/usr'));
  expect(inDeb).toEqual(
    expect.arrayContaining([
      '/usr/bin/hanoi',
      '/usr/bin/hanoi-check',
      '/usr/share/doc/tower-of-hanoi/third-party.txt',
    ]),
  );
  expect(sh('rpm', '--query', '--list', '--package', bundle('rpm')).split('\n')).toEqual(
    expect.arrayContaining(inDeb),
  );
  const needs = sh('dpkg-deb', '--field', bundle('deb'), 'Depends').trim().split(', ');
  expect(needs).toEqual(expect.arrayContaining(['libwebkit2gtk-4.1-0', 'libgtk-3-0']));
  expect(new Set(needs.map((need) => need.split(' ')[0])).size).toBe(needs.length);
  expect(sh('rpm', '--query', '--requires', '--package', bundle('rpm'))).toContain('libwebkit2gtk-4.1.so.0');
});

test('the .deb installs, validates, is won by an ordinary user with no network, and goes again', async () => {
  expect(Object.keys(networkInterfaces())).toEqual(['lo']);
  onTestFinished(() => void spawnSync('dpkg', ['--purge', 'tower-of-hanoi']));
  sh('dpkg', '--install', bundle('deb'));
  expect(sh('desktop-file-validate', '/usr/share/applications/tower-of-hanoi.desktop')).toBe('');
  expect(existsSync(join('/usr/share/metainfo', METAINFO))).toBe(true);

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
  expect(await app.text('result')).toContain('That is your best so far');
  await app.quit();
  expect(statSync(join(home, '.local/share/games.hanoi.tower/saves/history-0001-a.json')).uid).toBe(NOBODY);

  sh('dpkg', '--remove', 'tower-of-hanoi');
  expect(existsSync('/usr/bin/hanoi')).toBe(false);
});
