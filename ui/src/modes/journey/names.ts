import type { StepView } from '../../backend/types';
import { t } from '../../text';

export function stepName({ chapter, number, help, lesson, tower }: StepView): string {
  if (lesson) return t('lesson-title', { lesson });
  return tower && help
    ? t('journey-towerStep', { disks: tower, help })
    : t('journey-puzzleStep', { chapter, number });
}
