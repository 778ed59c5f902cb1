import type { GameSummary, ModeView } from '../backend/types';
import { dotted, t } from '../text';
import { puzzleName } from '../text/board';
import { campaign } from './campaign';
import { daily } from './daily';
import { dayValues } from './daily/wording';
import { free } from './free';
import { journey } from './journey';
import { lesson } from './lesson';
import type { ModeUi } from './mode';
import { practice } from './practice';
import { rush } from './rush';

type Views = { [Mode in ModeView as Mode['type']]: Mode };

const MODES: { [Kind in keyof Views]: ModeUi<Views[Kind]> } = {
  free,
  campaign,
  daily,
  journey,
  lesson,
  practice,
  rush,
};

export function uiOf<Kind extends keyof Views>({ type }: { type: Kind }): ModeUi<Views[Kind]> {
  return MODES[type];
}

export function restartLabel(mode: ModeView): string {
  return uiOf(mode).restartLabel?.() ?? t('pause-restart');
}

export function gameName({ origin, puzzle }: Pick<GameSummary, 'origin' | 'puzzle'>): string {
  if (origin === 'free') return puzzleName(puzzle);
  if ('rush' in origin) return dotted(t('rush-title'), t('rush-form', { form: origin.rush }));
  if ('step' in origin) return dotted(t('journey-title'), puzzleName(puzzle));
  return 'level' in origin ? t('campaign-level', origin) : t('daily-name', dayValues(origin.daily));
}
