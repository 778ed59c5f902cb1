// Builds the Linux packages and runs their tests, which install the .deb, as root and with no network.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, runAsRoot, toolPath } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

setUp('test', 'packageTest');
rmSync(join(root, 'target/release/bundle'), { recursive: true, force: true });
run('npm', ['run', 'package']);
const tests = [process.execPath, toolPath('vitest'), 'run', '--project=package', '--no-cache'];
runAsRoot('unshare', ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...tests]);
