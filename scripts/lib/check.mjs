import { buildPage } from './build.mjs';
import { output, run, tool } from './run.mjs';
import { buildModule } from './site.mjs';
import { stage } from './stages.mjs';

/** The lints, and the tests that need no window or browser. The quickest come first. */
export async function check() {
  stage('rustfmt and Prettier');
  if (!output('cargo', ['clippy', '--version']) || !output('cargo', ['fmt', '--version'])) {
    run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
  }
  run('cargo', ['fmt', '--all', '--check']);
  tool('prettier', ['--check', '.']);

  stage('Unit tests');
  tool('vitest', ['run', '--project=unit']);

  // The page's types include those of the modules.
  stage('Build the WebAssembly');
  buildModule();

  stage('svelte-check and ESLint');
  tool('svelte-check', ['--fail-on-warnings']);
  tool('eslint', ['--max-warnings', '0', '.']);

  stage('Rust tests');
  run('cargo', ['test', ...['puzzle', 'core', 'check'].map((name) => `--package=hanoi-${name}`), '--locked']);

  // In the quick profile it shares its build scripts and macros with the app that is tested next.
  stage('clippy');
  await buildPage();
  run('cargo', ['clippy', '--workspace', '--all-targets', '--profile=quick', '--locked', '--', '-Dwarnings']);
}
