import type { DailyView } from '../../backend/types';
import { t } from '../../text';
import { countdown } from '../../text/time';
import type { BoardUi } from '../mode';
import Result from './Result.svelte';
import { dayValues } from './wording';

function detail({ day, counts, today, nextInMs }: DailyView): string {
  if (!counts) return t('daily-practice');
  return day.number < today
    ? t('daily-isOpen', dayValues(today))
    : t('daily-next', { wait: countdown(nextInMs) });
}

export const board: BoardUi<DailyView> = {
  heading: (mode) => ({ title: t('daily-name', dayValues(mode.day.number)), detail: detail(mode) }),
  hour: ({ day }) => day.number,
  Result,
};
