import { t } from '.';
import { decimal } from './format';

const MINUTES_A_DAY = 24 * 60;

export function seconds(ms: number): string {
  return t('time-seconds', { seconds: decimal(ms / 1000) });
}

export function countdown(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes >= 2 * MINUTES_A_DAY) return t('span-days', { count: Math.floor(minutes / MINUTES_A_DAY) });
  if (minutes < 60) return t('time-minutes', { minutes });
  if (minutes % 60 === 0) return t('span-hours', { count: minutes / 60 });
  return t('time-hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
