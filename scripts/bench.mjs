// Measures the solver, the core and the checker, and then on Linux the release executable beside an empty window, and the web app.
import { buildGame } from './lib/build.mjs';
import { run } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';
import { buildModule, buildSite } from './lib/site.mjs';

setUp('window', 'test');
await buildGame();
run('cargo', [
  'bench',
  '--locked',
  '--package=hanoi-puzzle',
  '--package=hanoi-core',
  '--package=hanoi-check',
  '--bench=*',
]);
if (process.platform === 'linux') {
  run('cargo', ['build', '--release', '--locked', '--package', 'hanoi', '--example', 'empty']);
  run('cargo', ['build', '--locked', '--package', 'hanoi-core', '--example', 'long_history']);
  buildModule();
  await buildSite();
  run(process.execPath, ['tests/bench/app.mjs', ...process.argv.slice(2)]);
} else {
  console.warn('NOT RUN: the benchmarks of the executable need Linux.');
}
