// What the review screen shows. It may come from the checker, which the core knows nothing of.
import type { Review, Step, TrickReplay } from '../backend/types';
import { ask } from '../host';
import { go } from './navigation.svelte';
import { forget } from './places.svelte';

export interface Reviewed {
  review: Review;
  /** Of the round, unless the moves came from a list. */
  id?: string;
}

let current = $state.raw<Reviewed | TrickReplay>();

export function reviewed(): Reviewed | TrickReplay | undefined {
  return current;
}

export function showReview(review: Review, id?: string): void {
  forget('review');
  // A game's first mistake is often the cause of the rest.
  const detours = review.detours.toSorted((one, other) => one.start - other.start).slice(0, 1);
  detours.push(...review.detours.filter((detour) => detour !== detours[0]));
  current = { review: { ...review, detours }, id };
  go('review');
}

export async function watchTrick(step: Step): Promise<void> {
  const trick = await ask({ type: 'trick', step });
  if (!trick) return;
  current = trick;
  go('review');
}

export async function openReview(id: string): Promise<void> {
  const review = await ask({ type: 'review', id });
  if (review) showReview(review, id);
}
