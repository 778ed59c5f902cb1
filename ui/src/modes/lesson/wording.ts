import type { Call, LessonView } from '../../backend/types';
import { sideOf } from '../../text/board';

/** The catalogue knows the third task of lesson 2 as 2.3. */
export function taskValues({ lesson, task }: LessonView) {
  return { task: Number(`${lesson}.${task}`) };
}

export function callValues({ disks, from, to }: Call) {
  return { disks, side: sideOf(from), otherSide: sideOf(to) };
}
