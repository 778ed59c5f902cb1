// A lesson's task. The Journey builds on this, and a program can still open one by itself with `openLesson`.
import type { GuideView, LessonView } from '../../backend/types';
import { t } from '../../text';
import type { ModeUi } from '../mode';
import Guide from './Guide.svelte';
import Result from './Result.svelte';
import { newestCall } from './wording';

/** In a chain, the disks that are in the largest one's way. */
function blockOf(guide: GuideView | null): number | undefined {
  if (guide?.type === 'block') return guide.disks;
  const [largest, next] = guide?.type === 'chain' ? guide.chain : [];
  return largest && next && largest.disk - 1;
}

export const lesson = {
  heading: ({ lesson }) => ({ title: t('lesson-title', lesson), detail: t('lesson-detail', lesson) }),
  Result,
  reopen: ({ lesson }) => ({ type: 'openLesson', lesson: lesson.lesson }),
  Guide,
  isGuideBeside: ({ lesson: { guide } }) => guide?.type === 'stack' || guide?.type === 'chain',
  coaching: ({ lesson: { guide } }) => ({
    block: blockOf(guide),
    circuit: guide?.type === 'rhythm' ? guide.circuit : undefined,
    outlinesTower: !guide || guide.type === 'block',
  }),
  prompt: ({ lesson }) => (lesson.astray ? t('lesson-astray') : t('lesson-ask', lesson)),
  teaches: true,
  afterMove: ({ lesson }) => (lesson.astray ? t('lesson-astray') : newestCall(lesson)),
  stepsThrough: 'moves',
} satisfies ModeUi<{ lesson: LessonView }>;
