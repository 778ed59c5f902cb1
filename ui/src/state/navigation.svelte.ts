import type { Review, View } from '../backend/types';
import { ask } from '../host';

export interface ReviewRoute {
  name: 'review';
  review: Review;
  /** Of the round, unless the moves came from a pasted list. */
  id?: string;
  /** Where the player was, for their return from a practice. */
  memory: { stop: number; detour: number };
}

export interface CheckRoute {
  name: 'check';
  memory: { text: string };
}

export type Route =
  | { name: 'records' | 'settings' | 'help' | 'archive' | 'learn' | 'legend' | 'custom' }
  | ReviewRoute
  | CheckRoute;

let routes = $state.raw<Route[]>([]);

/** A screen that is asked for twice before it is up opens once. */
export function go(route: Route): void {
  if (routes.at(-1)?.name !== route.name) routes = [...routes, route];
}

export function back(): void {
  routes = routes.slice(0, -1);
}

export function showReview(review: Review, id?: string): void {
  go({ name: 'review', review, id, memory: { stop: review.detours[0]?.start ?? 0, detour: 0 } });
}

export async function openReview(id: string): Promise<void> {
  const review = await ask({ type: 'review', id });
  if (review) showReview(review, id);
}

/** The screen over the home screen or the board, if there is one. A practice lies over them all. */
export function currentRoute(view: View): Route | undefined {
  return view.round?.practice ? undefined : routes.at(-1);
}

/** A round in play takes the screen, whatever opened it. */
export function followRound(view: View): void {
  const { round } = view;
  if (routes.length > 0 && round && !round.paused && !round.won && !round.practice) routes = [];
}
