import { dotted, t } from '../../text';
import { clock } from '../../text/format';
import type { ModePages } from '../mode';
import Help from './Help.svelte';
import Lobby from './Lobby.svelte';
import Records from './Records.svelte';

export const pages: ModePages = {
  screens: { rush: Lobby },
  Help,
  Records,
  gameName: ({ target }) =>
    dotted(
      t('rush-title'),
      t('rush-form', { form: 'timed' in target && target.timed ? 'timed' : 'untimed' }),
    ),
  gameStanding: ({ points, timeMs }) => t('preview-rush', { points, time: clock(timeMs) }),
};
