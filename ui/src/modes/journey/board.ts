import type { Chapter, GuideView, JourneyView, RoundView } from '../../backend/types';
import type { Coaching } from '../../board/Board.svelte';
import { dotted, sentences, t } from '../../text';
import { task } from '../../text/board';
import { newestCall } from './calls';
import type { BoardUi } from '../mode';
import Guide from './Guide.svelte';
import Milestones from './Milestones.svelte';
import Result from './Result.svelte';
import Sizes from './Sizes.svelte';
import { isMain, stepName } from './names';
import { correction, idea, instruction, milestone } from './wording';

const HOURS: Record<Chapter, number> = {
  method: 1,
  road: 2,
  scattered: 3,
  patterns: 4,
  longWay: 5,
  neighbours: 6,
  oneWay: 7,
  fourthPeg: 8,
  twins: 1,
  magnets: 3,
  recursion: 4,
};

function heading({ step, lesson, isWelcome }: JourneyView) {
  const { tower, help } = step;
  if (isWelcome) return { title: t('welcome-title'), detail: '' };
  if (lesson) return { title: t('lesson-title', lesson), detail: t('lesson-detail', lesson) };
  const helpName = help && t('journey-help', { help });
  if (tower)
    return { title: t('journey-tower', { disks: tower }), detail: dotted(t('journey-title'), helpName) };
  if (isMain(step)) {
    const place = t('journey-count', { done: step.main.place, steps: step.main.of });
    return {
      title: stepName(step),
      detail: dotted(t('journey-chapter', step), help === 'alone' ? place : helpName),
    };
  }
  return { title: t('journey-chapter', step), detail: dotted(t('journey-puzzle', step), helpName) };
}

/** In a chain, the disks that are in the largest one's way. */
function blockOf(guide: GuideView | null): number | undefined {
  if (guide?.type === 'block') return guide.disks;
  const [largest, next] = guide?.type === 'chain' ? guide.chain : [];
  return largest && next && largest.disk - 1;
}

function coaching({ lesson, rhythm, advice, mistake, demo }: JourneyView, isIdle: boolean): Coaching {
  const guide = lesson?.guide ?? null;
  const outlinesTower = !!lesson && (!guide || guide.type === 'block');
  const drawn = { block: blockOf(guide), outlinesTower, circuit: rhythm?.circuit };
  if (demo && isIdle) return { ...drawn, hint: demo, showsHand: true };
  if (mistake?.kind.type === 'wrongBlock') drawn.block = mistake.kind.disks;
  return { ...drawn, hint: (mistake?.advice ?? advice)?.best ?? (rhythm?.isDue ? rhythm.step : undefined) };
}

function prompt(mode: JourneyView, round: RoundView): string | undefined {
  const { step, lesson } = mode;
  const isOpening = round.moves === 0;
  if (mode.demo && !isOpening) return t('lesson-sizeRule');
  if (lesson) return (!isOpening && instruction(mode, round)) || t('lesson-ask', lesson);
  return isOpening && step.help === 'watched'
    ? sentences(task(round.puzzle), t('journey-watched'))
    : instruction(mode, round);
}

function afterMove(mode: JourneyView, round: RoundView): string {
  const { lesson, milestones } = mode;
  const onward = instruction(mode, round) ?? (lesson && newestCall(lesson));
  const rule = mode.demo && round.moves === 1 && t('task-classic');
  return correction(mode, round) ?? sentences(milestones?.isFresh && milestone(mode), rule, onward);
}

export const board: BoardUi<JourneyView> = {
  heading,
  hour: ({ step }) => HOURS[step.chapter],
  Result,
  Control: Sizes,
  Standing: Milestones,
  hidesClock: true,
  Guide,
  isGuideBeside: ({ lesson, advice }) =>
    !!advice || lesson?.guide?.type === 'stack' || lesson?.guide?.type === 'chain',
  coaching,
  watchesIdleness: ({ demo }) => !!demo,
  prompt,
  correction,
  teaches: true,
  // The hand that shows the first move cannot be heard.
  intro: (mode) => (mode.demo ? t('heard-keys') : idea(mode)),
  afterMove,
  hintCost: ({ step, isWelcome }) =>
    isWelcome || step.chapter === 'recursion' ? undefined : t('journey-hintCost'),
  pauseButton: ({ step, lesson }) =>
    lesson && lesson.task > 1
      ? {
          label: t('journey-startOver'),
          action: { type: 'startOver', target: { type: 'journey', step: step.id } },
          testid: 'start-over',
        }
      : undefined,
  stepsThrough: true,
};
