// What `npm test` leaves out because it is slow: the full matrices, the release build, the other platforms
// and the packages.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame } from './lib/build.mjs';
import { provide } from './lib/conda.mjs';
import { lintOtherPlatforms } from './lib/platforms.mjs';
import { fail, root, run, runAsRoot, tool, toolPath } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';
import { buildModule } from './lib/site.mjs';
import { stage } from './lib/stages.mjs';

const FULL = { HANOI_TEST_MATRIX: 'full' };

if (process.platform !== 'linux') fail('The release tests need Debian or Ubuntu.');

stage('Set up');
setUp('window', 'test', 'packageTest');

stage('actionlint');
run(provide('actionlint'), []);

stage('Browser tests, with the full matrices');
buildModule();
run(process.execPath, ['tests/support/build-sites.mjs']);
tool('vitest', ['run', '--project=browser', '--bail=1', 'screens', 'contrast'], FULL);

stage('Release build');
await buildGame();

stage('App tests, on the release build');
tool('vitest', ['run', '--project=app', '--bail=1'], FULL);

stage('clippy for the other platforms');
lintOtherPlatforms();

// They install the .deb, as root and with no network.
stage('Package tests');
rmSync(join(root, 'target/release/bundle'), { recursive: true, force: true });
run('npm', ['run', 'package']);
const tests = [process.execPath, toolPath('vitest'), 'run', '--project=package', '--no-cache'];
runAsRoot('unshare', ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...tests]);
