import type { Figures, RushLobby } from '../../backend/types';
import { ruleValues } from '../../modes/rush/wording';
import { clauses, t } from '../../text';
import { number, timeOfDay } from '../../text/format';

interface Section {
  title: string;
  paragraphs: string[];
  pictures?: { position: string; caption: string }[];
  extra?: 'levels' | 'keys' | 'legend';
}

export function helpSections(figures: Figures, rush: RushLobby): Section[] {
  return [
    {
      title: t('help-goal'),
      paragraphs: [t('help-goalBody')],
      pictures: [
        { position: '1111', caption: t('help-fromHere') },
        { position: '3333', caption: t('help-toHere') },
      ],
    },
    { title: t('help-rules'), paragraphs: [t('help-rulesMoving'), t('help-rulesUndo')] },
    { title: t('help-controls'), paragraphs: [t('help-controlsBody')], extra: 'keys' },
    {
      title: t('help-tips'),
      paragraphs: [
        t('help-tipsStart', { disks: figures.fewestDisks }),
        t('help-tipsRhythm'),
        t('help-tipsLost'),
      ],
    },
    {
      title: t('help-bests'),
      paragraphs: [t('help-bestsBody'), t('help-bestsHelp'), t('help-bestsSpeed'), t('help-clock')],
    },
    {
      title: t('help-keeping'),
      paragraphs: [t('help-keepingRounds', { puzzles: figures.puzzlesKept }), t('help-keepingRestart')],
    },
    {
      title: t('help-scoring'),
      paragraphs: [
        t('help-scoringStars', { stars: figures.hintCap }),
        t('help-scoringPoints', { bonus: figures.fullBonus, most: figures.mostPoints }),
        t('help-scoringTop'),
      ],
      extra: 'levels',
    },
    {
      title: t('help-daily'),
      paragraphs: [
        t('help-dailyOpens', { disks: figures.dailyDisks, time: timeOfDay(figures.nextDailyAt) }),
        t('help-dailyStreak'),
      ],
    },
    {
      title: t('rush-title'),
      paragraphs: [t('help-rushRun', ruleValues(rush)), t('help-rushSlips', ruleValues(rush))],
    },
    {
      title: t('help-minimum'),
      paragraphs: [
        t('help-minimumWhy'),
        // Not commas, which may also group the thousands.
        t('help-minimumDoubles', { minimums: clauses(figures.minimums.map(number)) }),
      ],
      pictures: [
        { position: '1222', caption: t('help-aside') },
        { position: '3222', caption: t('help-across') },
        { position: '3333', caption: t('help-onTop') },
      ],
    },
    {
      title: t('help-history'),
      paragraphs: [
        t('help-historyLucas'),
        t('help-historyTale', {
          moves: number(figures.legendMoves),
          billions: Math.round(figures.legendYears / 1e9),
        }),
      ],
      extra: 'legend',
    },
  ];
}
