// Writes the generated files: those that follow the catalogue, and the core's types.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, run } from './lib/run.mjs';
import { installModules } from './lib/setup.mjs';

installModules();
const { translatedFiles } = await import('./lib/translated-files.mjs');
for (const [path, text] of Object.entries(translatedFiles())) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
run(
  'cargo',
  ['test', '--package=hanoi-core', '--package=hanoi-check', '--lib', 'committed_types_are_current'],
  {
    HANOI_WRITE_TYPES: '1',
  },
);
