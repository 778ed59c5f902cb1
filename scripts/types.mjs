// Writes ui/src/backend/types.ts from the core's types.
import { run } from './lib/run.mjs';

run('cargo', ['test', '--package', 'hanoi-core', '--lib', 'committed_types_are_current'], {
  HANOI_WRITE_TYPES: '1',
});
