// Gets a fresh machine ready. Each step does nothing once it has been done.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './packages.mjs';
import { fail, isInstalled, output, root, run } from './run.mjs';

export function installModules() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`This needs Node 20.19 or newer, and this is ${process.version}.`);

  const stamp = join(root, 'node_modules/.installed');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run('npm', ['ci', '--include=dev']);
  writeFileSync(stamp, wanted);
}

/** @param {import('./packages.mjs').Job[]} jobs */
export function setUp(...jobs) {
  if (!isInstalled('cargo')) fail('Rust is missing. Get it from https://rustup.rs and run this again.');
  if (process.platform === 'linux') installPackages(['rust', ...jobs]);
  if (process.platform === 'darwin' && !output('xcode-select', ['-p'])) {
    fail("Apple's command line tools are missing. Run:\n  xcode-select --install");
  }
  const visualStudio = join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio');
  if (process.platform === 'win32' && !existsSync(visualStudio) && !isInstalled('gcc')) {
    fail(
      'The C++ build tools are missing. Run:\n  winget install Microsoft.VisualStudio.2022.BuildTools ' +
        '--override "--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
    );
  }
  installModules();
}
