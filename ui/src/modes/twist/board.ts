import type { DailyView } from '../../backend/types';
import { dotted, t } from '../../text';
import Result from '../daily/Result.svelte';
import { dayValues, kindName } from '../daily/wording';
import type { BoardUi } from '../mode';
import MeetToy from './MeetToy.svelte';

export const board: BoardUi<DailyView> = {
  heading: ({ day, counts }) => ({
    title: t('twist-name', dayValues(day.number)),
    detail: dotted(day.twistKind && kindName(day.twistKind), !counts && t('daily-practice')),
  }),
  hour: ({ day }) => day.number + 1,
  Result,
  Opening: MeetToy,
};
