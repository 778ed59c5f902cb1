import type { PuzzleView, Stacks } from './types';

/** 1, 2, … `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** From the bottom up. */
export function disksOn(stacks: Stacks, peg: number): number[] {
  return stacks[peg - 1] ?? [];
}

export function pegOf(stacks: Stacks, disk: number): number {
  return stacks.findIndex((stack) => stack.includes(disk)) + 1;
}

/** All of a puzzle's disks on one peg, for a picture of its goal. */
export function towerOn(peg: number | undefined, { pegs, disks }: PuzzleView): Stacks {
  return upTo(pegs).map((each) => (each === peg ? upTo(disks).reverse() : []));
}
