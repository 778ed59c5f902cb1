import type { DayView, Review, RoundView, View } from '../backend/types';
import { ask } from '../host';
import { act } from './game.svelte';
import { forget, forgetAllBut, remembered } from './places.svelte';

export interface ReviewRoute {
  name: 'review';
  review: Review;
  /** Of the round, unless the moves came from a pasted list. */
  id?: string;
  /** Where the player was, for their return from a practice. */
  memory: { stop: number; detour: number; shown: 'board' | 'map' };
}

export type Route =
  | { name: 'records' | 'settings' | 'help' | 'archive' | 'learn' | 'legend' | 'custom' | 'check' | 'rush' }
  | ReviewRoute;

const JOURNEY: Route[] = [{ name: 'learn' }];

let routes = $state.raw<Route[]>([]);
/** The screens that the round on the board was opened from. */
let cameFrom = $state.raw<Route[]>([]);
let wasHome = true;

/** A screen that is asked for twice before it is up opens once. */
export function go(route: Route): void {
  if (topRoute()?.name !== route.name) routes = [...routes, route];
}

/** A screen that the player closes starts afresh the next time. One that a round closes keeps its place. */
export function back(): void {
  forget(topRoute()?.name);
  routes = routes.slice(0, -1);
}

/** The calendar shows the month of `shownAt`, and the figures of daily `chosen`. Both follow today until they are set. */
export function calendarPlace() {
  return remembered<{ shownAt?: number; chosen?: number }>('archive', 'day', {});
}

export function openCalendar({ number, opensAt }: DayView, today: number): void {
  const isToday = number === today;
  Object.assign(calendarPlace(), {
    shownAt: isToday ? undefined : opensAt,
    chosen: isToday ? undefined : number,
  });
  go({ name: 'archive' });
}

export function showReview(review: Review, id?: string): void {
  forget('review');
  // A game's first mistake is often the cause of the rest.
  const detours = review.detours.toSorted((one, other) => one.start - other.start).slice(0, 1);
  detours.push(...review.detours.filter((detour) => detour !== detours[0]));
  go({
    name: 'review',
    review: { ...review, detours },
    id,
    memory: { stop: detours[0]?.start ?? 0, detour: 0, shown: 'board' },
  });
}

export async function openReview(id: string): Promise<void> {
  const review = await ask({ type: 'review', id });
  if (review) showReview(review, id);
}

/** The screen that the round was opened from, unless that is the home screen. */
export function roundOpener(): Route | undefined {
  return cameFrom.at(-1);
}

/** A practice or a lesson has Back in the place of Home, under the same released handle. */
export function isLeftByBack({ practice, mode }: RoundView): boolean {
  return practice || (mode.type === 'journey' && !!mode.lesson);
}

export async function backFromRound(): Promise<void> {
  await act({ type: 'goHome' });
  routes = cameFrom;
}

export function topRoute(): Route | undefined {
  return routes.at(-1);
}

/** The screen over the home screen or the board, if there is one. A practice lies over them all. */
export function currentRoute(view: View): Route | undefined {
  return view.round?.practice ? undefined : topRoute();
}

/** A round in play takes the screen, whatever opened it. */
export function followRound(view: View): void {
  const { round } = view;
  // One that a second launch opens may be paused before the page has seen it, by a late word of minimising.
  const isInPlay = round && (!round.paused || wasHome) && !round.won && !round.practice;
  // Whoever starts something else from the home screen is not coming back to where they were.
  if (isInPlay && wasHome && routes.length === 0) forgetAllBut('home');
  if (isInPlay && wasHome) cameFrom = routes;
  // However a step was opened, it is a part of the Journey.
  if (round?.mode.type === 'journey') cameFrom = JOURNEY;
  if (isInPlay && routes.length > 0) routes = [];
  wasHome = !round;
}
