import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

/** The page's source files whose paths match. */
export function sources(pattern) {
  const folder = join(root, 'ui/src');
  return readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => ({ path, text: readFileSync(join(folder, path), 'utf8') }));
}
