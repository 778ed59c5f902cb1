// Every mode of the page. Only its card or row loads at launch.
import type { ModeView, Target } from '../backend/types';
import { t } from '../text';
import CampaignCard from './campaign/Card.svelte';
import DailyCard from './daily/Card.svelte';
import FreeCard from './free/Card.svelte';
import JourneyRow from './journey/Row.svelte';
import type { BoardUi, ModeEntry, ModePages } from './mode';

type Views = { [Mode in ModeView as Mode['type']]: Mode };
type Kind = keyof Views;

const REGISTRY: { [Each in Kind]: ModeEntry<Views[Each]> } = {
  campaign: {
    Card: CampaignCard,
    board: () => import('./campaign/board'),
    pages: () => import('./campaign/pages'),
  },
  daily: { Card: DailyCard, board: () => import('./daily/board'), pages: () => import('./daily/pages') },
  twist: { board: () => import('./twist/board'), pages: () => import('./twist/pages') },
  free: { Card: FreeCard, board: () => import('./free/board'), pages: () => import('./free/pages') },
  journey: {
    Row: JourneyRow,
    board: () => import('./journey/board'),
    pages: () => import('./journey/pages'),
  },
  rush: { board: () => import('./rush/board'), pages: () => import('./rush/pages') },
  race: { board: () => import('./race/board'), pages: () => import('./race/pages') },
  discover: { board: () => import('./discover/board'), pages: () => import('./discover/pages') },
  practice: { board: () => import('./practice/board') },
};

/** In the order of the home screen, the help and the records. */
export const MODES = Object.values(REGISTRY);
const KINDS = Object.keys(REGISTRY) as Kind[];

const boards: { [Each in Kind]?: BoardUi<Views[Each]> } = {};
const pages: { [Each in Kind]?: ModePages } = {};

export async function loadBoards(): Promise<void> {
  await Promise.all(
    KINDS.map(async (kind) => Object.assign(boards, { [kind]: (await REGISTRY[kind].board()).board })),
  );
}

export async function loadPages(): Promise<void> {
  await Promise.all(KINDS.map(async (kind) => (pages[kind] = (await REGISTRY[kind].pages?.())?.pages)));
}

export function uiOf<Each extends Kind>({ type }: { type: Each }): BoardUi<Views[Each]> {
  const board = boards[type];
  if (!board) throw new Error('A board was asked for before it arrived.');
  return board;
}

export function allPages(): ModePages[] {
  return KINDS.flatMap((kind) => pages[kind] ?? []);
}

export function pagesOf({ type }: Target): ModePages | undefined {
  return type === 'screen' || type === 'welcome' ? undefined : pages[type];
}

export function restartLabel(mode: ModeView): string {
  return uiOf(mode).restartLabel?.() ?? t('pause-restart');
}
