// What the benchmarks of the executable launch and play.
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

export const EMPTY = join(root, 'target/release/examples/empty');
/** What the game sets for itself where there is no graphics device. */
export const DIRECT = { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
/** The largest puzzle of each toy. */
export const LARGEST_TOYS = ['twins:11111111-33333333', 'magnets:111111'];
export const TEN = '1111111111';

export async function solveAtTopSpeed(app) {
  await app.run(() =>
    window.__TAURI_INTERNALS__.invoke('dispatch', {
      action: { type: 'set', setting: { name: 'solveSpeed', value: 4 } },
    }),
  );
  await app.click('solve');
}
