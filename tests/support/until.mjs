import { setTimeout as sleep } from 'node:timers/promises';

/** Gives the first truthy result of `probe`. A probe that throws is tried again. */
export async function until(probe, what, patienceMs = 30_000) {
  const deadline = Date.now() + patienceMs;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await probe();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(15);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
