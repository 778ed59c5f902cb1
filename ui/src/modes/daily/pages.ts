import { t } from '../../text';
import type { ModePages } from '../mode';
import Help from './Help.svelte';
import Calendar from './calendar/Calendar.svelte';
import { dayValues } from './wording';

export const pages: ModePages = {
  screens: { calendar: Calendar },
  Help,
  gameName: ({ target }) =>
    target.type === 'daily' && target.number ? t('daily-name', dayValues(target.number)) : t('daily-title'),
};
