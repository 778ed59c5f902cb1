/** Reads the notation: one peg digit for each disk, largest disk first. */
export function pegOf(position: string, disk: number): number {
  return Number(position[position.length - disk]);
}

/** The disks on a peg, from the bottom up. */
export function disksOn(position: string, peg: number): number[] {
  return [...position].flatMap((digit, index) => (Number(digit) === peg ? [position.length - index] : []));
}

/** The one disk that stands elsewhere in `after`. */
export function movedDisk(before: string, after: string): number {
  return after.length - [...after].findIndex((digit, index) => digit !== before[index]);
}

/** 1, 2, … `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
