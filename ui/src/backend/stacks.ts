import type { Disk, DiskKind, PuzzleView, Stacks } from './types';

/** 1, 2, … `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function sizeOf(disk: Disk): number {
  return typeof disk === 'number' ? disk : disk.size;
}

export function kindOf(disk: Disk): DiskKind {
  return typeof disk === 'number' ? 'plain' : disk.kind;
}

/** It differs between twins, and stays the same when a magnet turns over. */
export function idOf(disk: Disk): string {
  return kindOf(disk) === 'dark' ? `${sizeOf(disk)}-dark` : String(sizeOf(disk));
}

export function isSame(disk: Disk, other: Disk | null | undefined): boolean {
  return !!other && idOf(disk) === idOf(other);
}

export function isMagnet(disk: Disk): boolean {
  return kindOf(disk).endsWith('Up');
}

/** From the bottom up. */
export function disksOn(stacks: Stacks, peg: number): Disk[] {
  return stacks[peg - 1] ?? [];
}

export function pegOf(stacks: Stacks, disk: Disk): number {
  return stacks.findIndex((stack) => stack.some((each) => isSame(each, disk))) + 1;
}

export function isOnTwin(stacks: Stacks, disk: Disk): boolean {
  const lower = disksOn(stacks, pegOf(stacks, disk)).find((each) => sizeOf(each) === sizeOf(disk));
  return !isSame(disk, lower);
}

/** Without the disk in the hand. */
export function resting(stacks: Stacks, held: Disk | null): Stacks {
  return stacks.map((stack) => stack.filter((disk) => !isSame(disk, held)));
}

/** Each disk with its place, in the order to draw them: the larger first, and of twins the lower. */
export function placed(stacks: Stacks): { disk: Disk; peg: number; level: number }[] {
  return stacks
    .flatMap((stack, index) => stack.map((disk, level) => ({ disk, peg: index + 1, level })))
    .sort((one, other) => sizeOf(other.disk) - sizeOf(one.disk) || one.level - other.level);
}

/** All of a puzzle's disks on one peg, for a picture of its goal. */
export function towerOn(peg: number | undefined, { pegs, start }: PuzzleView): Stacks {
  const disks = placed(start).map(({ disk }) =>
    isMagnet(disk) ? { size: sizeOf(disk), kind: 'eitherUp' as const } : disk,
  );
  return upTo(pegs).map((each) => (each === peg ? disks : []));
}
