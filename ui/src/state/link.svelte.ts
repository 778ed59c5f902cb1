import type { LinkFault } from '../backend/types';
import { act, send } from './game.svelte';

/** Why the last link was not followed. */
export const link = $state<{ fault?: LinkFault }>({});

export async function followLink(code: string): Promise<void> {
  const { events } = await act({ type: 'openCode', code });
  link.fault = events.find((event) => event.type === 'codeRefused')?.fault;
  if (document.hidden) send({ type: 'pause' });
}
