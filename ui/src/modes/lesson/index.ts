import type { LessonView, RoundView } from '../../backend/types';
import { t } from '../../text';
import type { ModeUi } from '../mode';
import Guide from './Guide.svelte';
import Result from './Result.svelte';
import { callValues } from './wording';

type Mode = { lesson: LessonView };

function prompt({ lesson }: Mode, { moves }: RoundView): string {
  if (lesson.astray) return t('lesson-astray');
  if (lesson.guide?.type !== 'rhythm' || moves === 0) return t('lesson-ask', lesson);
  return t(lesson.guide.smallestNext ? 'lesson-smallestNext' : 'lesson-otherNext');
}

/** The guide in words. */
function afterMove(mode: Mode, round: RoundView): string {
  const { guide, astray } = mode.lesson;
  if (astray || guide?.type === 'rhythm') return prompt(mode, round);
  const newest = guide?.type === 'stack' ? guide.calls.at(-1) : undefined;
  return newest ? t('lesson-newestCall', callValues(newest)) : '';
}

export const lesson: ModeUi<Mode> = {
  heading: ({ lesson }) => ({ title: t('lesson-title', lesson), detail: t('lesson-detail', lesson) }),
  hour: ({ lesson }) => lesson.lesson,
  Result,
  reopen: ({ lesson }) => ({ type: 'openLesson', lesson: lesson.lesson }),
  Guide,
  isGuideBeside: ({ lesson: { guide } }) => guide?.type === 'stack' || guide?.type === 'chain',
  block: ({ lesson: { guide } }) => (guide?.type === 'block' ? guide.disks : undefined),
  prompt,
  afterMove,
  stepsThrough: true,
};
