import { buildGame, buildPage } from './lib/build.mjs';
import { findChromium } from './lib/chromium.mjs';
import { output, run, tool } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

setUp('test');
if (!output('cargo', ['clippy', '--version']) || !output('cargo', ['fmt', '--version'])) {
  run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
}

run('cargo', ['fmt', '--all', '--check']);
tool('prettier', ['--check', '.']);
tool('eslint', ['--max-warnings', '0', '.']);
tool('svelte-check', ['--fail-on-warnings']);
await buildPage();
run('cargo', ['clippy', '--workspace', '--all-targets', '--locked', '--', '-D', 'warnings']);

run('cargo', ['test', '--package', 'hanoi-core', '--locked']);
run('cargo', ['build', '--package', 'hanoi-core', '--example', 'bridge', '--locked']);
await buildGame();

const isLinux = process.platform === 'linux';
const layers = [
  { name: 'unit', canRun: true },
  {
    name: 'browser',
    canRun: isLinux || findChromium(),
    needs: 'Chrome, Edge or Chromium (or CHROMIUM set to one)',
  },
  { name: 'app', canRun: isLinux, needs: 'Linux, for Xvfb and WebKitWebDriver' },
];
tool('vitest', ['run', ...layers.filter((layer) => layer.canRun).map((layer) => `--project=${layer.name}`)]);
for (const { name, needs } of layers.filter((layer) => !layer.canRun)) {
  console.warn(`NOT RUN: the ${name} tests need ${needs}.`);
}
