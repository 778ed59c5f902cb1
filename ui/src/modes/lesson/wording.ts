import type { Call } from '../../backend/types';
import { sideOf } from '../../text/board';

export function callValues({ disks, from, to }: Call) {
  return { disks, side: sideOf(from), otherSide: sideOf(to) };
}
