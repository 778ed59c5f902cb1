import { delimiter } from 'node:path';
import { fromCondaForge } from './conda.mjs';
import { output, run } from './run.mjs';
import { OTHER_TARGETS as TARGETS } from './targets.mjs';

/** The version at which conda-forge has all four. */
const CONDA_RUST = '1.93.1';

/** Runs clippy on the shell for the platforms that Linux cannot link. */
export function lintOtherPlatforms() {
  let path = process.env.PATH ?? '';
  if (output('rustup', ['target', 'add', ...TARGETS]) === undefined) {
    const packages = ['rust', ...TARGETS.map((target) => `rust-std-${target}`)].map(
      (name) => `${name}=${CONDA_RUST}`,
    );
    path = fromCondaForge('cargo', packages) + delimiter + path;
  }
  for (const target of TARGETS) {
    console.log(`Running clippy for ${target}`);
    // DOCS_RS stops build scripts from compiling Objective-C and Swift, which takes Apple's SDK.
    const env = { PATH: path, ...(target.includes('apple') && { DOCS_RS: '1' }) };
    const where = [`--target=${target}`, '--target-dir=target/cross'];
    run('cargo', ['clippy', '--locked', '--package=hanoi', ...where, '--', '-Dwarnings'], env);
  }
}
