import { t } from '../../text';
import { dayValues } from '../daily/wording';
import type { ModePages } from '../mode';

export const pages: ModePages = {
  gameName: ({ target }) =>
    target.type === 'twist' && target.number ? t('twist-name', dayValues(target.number)) : t('twist-title'),
};
