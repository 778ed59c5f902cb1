// Writes the page's generated types: the catalogue's, and the core's.
import { writeFileSync } from 'node:fs';
import { run } from './lib/run.mjs';
import { installModules } from './lib/setup.mjs';

installModules();
const { TYPES_PATH, catalogueTypes } = await import('./lib/catalogue.mjs');
writeFileSync(TYPES_PATH, catalogueTypes());
run('cargo', ['test', '--package', 'hanoi-core', '--lib', 'committed_types_are_current'], {
  HANOI_WRITE_TYPES: '1',
});
