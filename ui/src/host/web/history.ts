// The tab's history. Home is its first entry, and one more stands for every screen over it.
import type { Board } from '../host';

interface Entry {
  /** How many steps back home is. */
  depth: number;
  board?: Board;
}

const entry = () => history.state as Entry | null;
const arrival = { link: location.hash, board: entry()?.board };

let depth = entry()?.depth ?? 0;
let board = arrival.board;
let onBack: (() => void) | undefined;
let followLink: (link: string) => void = () => undefined;
/** The page, and not the player, is stepping through the history. */
let isStepping = false;
let hasEntryAhead = false;

/** It also takes a link off the address, so that a reload does not follow it again. */
function markEntry(): void {
  history.replaceState({ depth, board } satisfies Entry, '', location.pathname + location.search);
}

function step(by: number): void {
  isStepping = true;
  history.go(by);
}

/** Back leaves the site from home, and from nowhere else. */
function settle(): void {
  if (isStepping) return;
  if (!onBack && depth > 0) step(-depth);
  else if (!onBack || depth > 0) return;
  // Chrome's Back skips an entry that was added with no touch or key since the last Back.
  else if (hasEntryAhead) step(1);
  else history.pushState({ depth: ++depth, board } satisfies Entry, '');
}

function arrive(): void {
  const link = location.hash;
  const [from, isOwnStep] = [depth, isStepping];
  [depth, isStepping] = [entry()?.depth ?? depth + 1, false];
  hasEntryAhead = depth < from;
  markEntry();
  if (link) followLink(link);
  else if (depth < from && !isOwnStep) onBack?.();
  setTimeout(settle);
}

markEntry();
addEventListener('popstate', arrive);
addEventListener('pagehide', () => (isStepping = hasEntryAhead = false));

export function takeBackButton(handler: () => void): Promise<() => Promise<void>> {
  const use = (next: typeof onBack) => {
    onBack = next;
    setTimeout(settle);
    return Promise.resolve();
  };
  return use(handler).then(() => () => use(undefined));
}

export function rememberBoard(latest: Board | undefined): void {
  board = latest;
  markEntry();
  setTimeout(settle);
}

export function onLink(handler: typeof followLink): void {
  followLink = handler;
}

/** The new page follows `link`, if there is one. */
export function reload(link = ''): void {
  // A step through the history would cancel the reload.
  isStepping = true;
  if (link) history.replaceState(entry(), '', link);
  location.reload();
}

export { arrival };
