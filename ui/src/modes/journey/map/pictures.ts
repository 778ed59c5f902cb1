import type { Chapter, Disk, DiskKind, Stacks } from '../../../backend/types';

interface Pictures {
  emblem: Stacks;
  /** Its idea, as positions that follow one another. */
  strip: Stacks[];
}

const ofKind =
  (kind: DiskKind) =>
  (size: number): Disk => ({ size, kind });
const [light, dark, plus, minus] = [ofKind('light'), ofKind('dark'), ofKind('plusUp'), ofKind('minusUp')];

// prettier-ignore
const METHOD = { emblem: [[3, 2, 1], [], []], strip: [[[3, 2, 1], [], []], [[3], [2, 1], []], [[], [2, 1], [3]]] };

// prettier-ignore
export const PICTURES: Record<Chapter, Pictures> = {
  method: METHOD,
  road: { emblem: [[8, 7, 6, 5, 4, 3, 2, 1], [], []], strip: [[[4, 3, 2], [1], []], [[4, 3], [], [2, 1]], [[4, 1], [3], [2]]] },
  scattered: { emblem: [[4, 2], [5, 1], [3]], strip: [[[4, 1], [3], [2]], [[4], [3, 2, 1], []], [[], [3, 2, 1], [4]]] },
  patterns: { emblem: [[3], [4, 2], [5, 1]], strip: [[[3, 2, 1], [], []], [[], [2, 1], [3]], [[1], [2], [3]]] },
  longWay: { emblem: [[4], [], [3, 2, 1]], strip: [[[3], [], [2, 1]], [[], [3], [2, 1]], [[2, 1], [], [3]]] },
  neighbours: { emblem: [[], [4, 3, 2, 1], []], strip: [[[1], [], []], [[], [1], []], [[], [], [1]]] },
  oneWay: { emblem: [[6, 3], [5, 2], [4, 1]], strip: [[[], [1], []], [[], [], [1]], [[1], [], []]] },
  fourthPeg: { emblem: [[5, 4, 3], [2, 1], [], []], strip: [[[5, 4, 3, 2, 1], [], [], []], [[5, 4, 3], [2, 1], [], []], [[], [2, 1], [], [5, 4, 3]]] },
  twins: { emblem: [[3, 2, 1].map(light), [3, 2, 1].map(dark), []], strip: [[[light(1), dark(1)], [], []], [[light(1)], [], [dark(1)]], [[], [], [dark(1), light(1)]]] },
  magnets: { emblem: [[3, 2].map(plus), [minus(1)], []], strip: [[[plus(1)], [], [plus(2)]], [[], [minus(1)], [plus(2)]], [[], [], [2, 1].map(plus)]] },
  recursion: METHOD,
};
