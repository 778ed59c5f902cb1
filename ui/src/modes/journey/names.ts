import type { Chapter, StepView } from '../../backend/types';
import { dotted, t } from '../../text';

/** A main puzzle has a name, a trick and a nudge. */
export type MainStep = StepView & {
  chapter: Exclude<Chapter, 'method' | 'road' | 'recursion'>;
  main: NonNullable<StepView['main']>;
};

export function isMain(step: StepView): step is MainStep {
  return step.main !== null;
}

/** The main path mixes the chapters, so a change of chapter is told. */
export function nextName(next: StepView, after: StepView): string {
  return dotted(isMain(next) && next.chapter !== after.chapter && t('journey-chapter', next), stepName(next));
}

export function stepName(step: StepView): string {
  if (isMain(step)) return t(`name-${step.chapter}`, step);
  const { chapter, number, help, lesson, tower } = step;
  if (lesson) return t('lesson-title', { lesson });
  return tower && help
    ? t('journey-towerStep', { disks: tower, help })
    : t('journey-puzzleStep', { chapter, number });
}
