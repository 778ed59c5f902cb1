// The suite for every change. The first failure ends it.
import { findChromium } from './lib/browsers.mjs';
import { buildGame } from './lib/build.mjs';
import { check } from './lib/check.mjs';
import { executableOf, run, tool } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';
import { stage } from './lib/stages.mjs';

const notRun = [];

stage('Set up');
setUp('window', 'test');
await check();

stage('Build the app');
await buildGame('quick');

// Only a program's own build gets the manifest without which Windows will not start Tauri.
if (process.platform === 'win32') {
  notRun.push('the tests of the shell need Linux or macOS');
} else {
  stage('Shell tests');
  run('cargo', ['test', '--package', 'hanoi', '--lib', '--profile=quick', '--locked']);
}

if (findChromium()) {
  stage('Browser tests');
  run(process.execPath, ['tests/support/build-sites.mjs']);
  tool('vitest', ['run', '--project=browser', '--bail=1']);
} else {
  notRun.push('the browser tests need Chrome, Edge or Chromium (or CHROMIUM set to one)');
}

if (process.platform === 'linux') {
  stage('App tests');
  const executable = process.env.HANOI_TEST_EXECUTABLE ?? executableOf('quick');
  tool('vitest', ['run', '--project=app', '--bail=1'], { HANOI_TEST_EXECUTABLE: executable });
} else {
  notRun.push('the app tests need Linux, for Xvfb and WebKitWebDriver');
}

for (const reason of notRun) console.warn(`NOT RUN: ${reason}.`);
