import { buildGame } from './lib/build.mjs';
import { run } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

setUp('test');
await buildGame();
run('cargo', ['build', '--locked', '--package', 'hanoi-core', '--example', 'bridge']);
run(process.execPath, [
  process.argv.includes('all') ? 'tests/screenshots/all.mjs' : 'tests/screenshots/docs.mjs',
]);
