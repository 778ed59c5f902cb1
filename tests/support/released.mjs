// What was released and must never change, from tests/released.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

/** A file's lines, each split at its tabs. */
export function released(name) {
  const lines = readFileSync(join(root, 'tests/released', name), 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t'));
}

const [threeDisks, nameless, markup, tenDisks, rush, untimedRush] = released('races.txt').map(
  ([code]) => code,
);

export const RACES = {
  threeDisks,
  nameless,
  markup,
  tenDisks,
  rush,
  untimedRush,
  /** Five disks in 24.1 s, under a name of 20 letters. */
  longName: 'race:e4abiv3jnrugk3dnnfxgcicxn5zgi43xn5zhibjrgeytcmi7axjatnqe3ybkuak2ypsfnei',
};
