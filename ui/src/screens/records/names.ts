import type { PuzzleRecord, RoundSummary } from '../../backend/types';
import { dayValues } from '../../modes/daily/wording';
import { dotted, t } from '../../text';
import { puzzleName } from '../../text/board';

export function roundName({ origin, puzzle }: Pick<RoundSummary, 'origin' | 'puzzle'>): string {
  if (origin === 'free') return puzzleName(puzzle);
  if (origin === 'discover') return dotted(t('discover-title'), puzzleName(puzzle));
  if ('step' in origin) return dotted(t('journey-title'), puzzleName(puzzle));
  if ('twist' in origin) return t('twist-name', dayValues(origin.twist));
  return 'level' in origin ? t('campaign-level', origin) : t('daily-name', dayValues(origin.daily));
}

export function recordName({ day, puzzle }: PuzzleRecord): string {
  return roundName({ origin: day ?? 'free', puzzle });
}
