import type { Call, LessonView } from '../../backend/types';
import { t, tell } from '../../text';
import { sideOf } from '../../text/board';

export function callValues({ disks, from, to, spare }: Call) {
  return {
    disks,
    side: sideOf(from),
    otherSide: sideOf(to),
    spare: t('lesson-spare', { side: sideOf(spare) }),
  };
}

export function doing({ at, disks }: Call): string {
  return tell('statement', { type: at, disks });
}

export function newestCall({ guide }: LessonView): string | undefined {
  const call = guide?.type === 'stack' ? guide.calls.at(-1) : undefined;
  return call && t('lesson-newestCall', { ...callValues(call), doing: doing(call) });
}
