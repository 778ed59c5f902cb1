import { buildGame } from './lib/build.mjs';
import { run } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

setUp('window', 'test');
if (process.argv.includes('all')) {
  run(process.execPath, ['tests/support/build-sites.mjs']);
  run(process.execPath, ['tests/screenshots/all.mjs', ...process.argv.slice(3)]);
} else {
  await buildGame();
  run(process.execPath, ['tests/screenshots/docs.mjs']);
}
