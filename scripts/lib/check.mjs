import { buildPage } from './build.mjs';
import { output, run, tool } from './run.mjs';
import { buildModule } from './site.mjs';

/** The lints and the tests that need no window, browser or release build. The quickest come first. */
export async function check() {
  if (!output('cargo', ['clippy', '--version']) || !output('cargo', ['fmt', '--version'])) {
    run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
  }
  run('cargo', ['fmt', '--all', '--check']);
  tool('prettier', ['--check', '.']);
  tool('vitest', ['run', '--project=unit']);
  // The page's types include the module's.
  buildModule();
  tool('svelte-check', ['--fail-on-warnings']);
  tool('eslint', ['--max-warnings', '0', '.']);
  run('cargo', ['test', '--package', 'hanoi-core', '--package', 'hanoi-check', '--locked']);
  await buildPage();
  run('cargo', ['clippy', '--workspace', '--all-targets', '--locked', '--', '-D', 'warnings']);
}
