// The checker's own module, fetched when its screen is first opened.
import init, { Class, check, checkFile, largestListBytes, mostFiles } from '#checker';
import type { Class as CheckedClass } from '../../backend/checker';
import type { Checked, Marking } from '../host';
import { deviceSeparator } from '../separator';

/** Long enough to get work done, and short enough that the progress moves. */
const WORK_BETWEEN_FRAMES_MS = 50;

let loading: Promise<unknown> | undefined;

/** Once, unless it fails: a second instance would take the place of the first in the middle of a class. */
export async function loadChecker() {
  await (loading ??= init().catch((problem: unknown) => {
    loading = undefined;
    throw problem;
  }));
  return { check, checkFile, largestListBytes, mostFiles };
}

export async function checkClass(
  { code, answers }: Marking,
  files: { path: string; read(): Promise<Uint8Array> }[],
  pause: (done: number) => Promise<void>,
): Promise<Checked<CheckedClass>> {
  await loadChecker();
  const gradebook = new Class(code, JSON.stringify(answers), files.length);
  let pausedAt = performance.now();
  for (const [done, { path, read }] of gradebook.isRefused() ? [] : files.entries()) {
    await read().then(
      (bytes) => gradebook.add(path, bytes),
      (error: unknown) => gradebook.addFailure(path, String(error)),
    );
    if (performance.now() - pausedAt < WORK_BETWEEN_FRAMES_MS) continue;
    await pause(done + 1);
    pausedAt = performance.now();
  }
  return JSON.parse(gradebook.answer(deviceSeparator())) as Checked<CheckedClass>;
}
