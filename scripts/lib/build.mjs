import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, run } from './run.mjs';

/** Leaves an unchanged page untouched: a newer date on it would make Cargo link the game again. */
export async function buildPage() {
  const { build } = await import('vite');
  const result = await build({
    configFile: join(root, 'vite.config.mjs'),
    root: join(root, 'ui'),
    logLevel: 'warn',
    build: { write: false },
  });
  const dist = join(root, 'ui/dist');
  const files = [result]
    .flat()
    .flatMap((bundle) => ('output' in bundle ? bundle.output : []))
    .map((file) => ({
      path: join(dist, file.fileName),
      bytes: Buffer.from(file.type === 'chunk' ? file.code : file.source),
    }));
  if (files.every(({ path, bytes }) => existsSync(path) && bytes.equals(readFileSync(path)))) return;
  rmSync(dist, { recursive: true, force: true });
  for (const { path, bytes } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

/** @param {'release' | 'quick'} profile */
export async function buildGame(profile = 'release') {
  await buildPage();
  run('cargo', ['build', '--profile', profile, '--locked', '--package', 'hanoi', '--bin', 'hanoi']);
}
