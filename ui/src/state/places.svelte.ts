// Where the player was on each screen, for when they come back to it from a review or a round.

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only what it holds is watched.
const places = new Map<string, Record<string, object>>();

/** State of one `part` of a screen that outlives its components. */
export function remembered<Place extends object>(screen: string, part: string, fresh: Place): Place {
  const parts = places.get(screen) ?? {};
  places.set(screen, parts);
  const place = $state(fresh);
  return (parts[part] ??= place) as Place;
}

export function forget(screen: string | null): void {
  if (screen) places.delete(screen);
}

export function forgetAllBut(kept: string): void {
  for (const screen of places.keys()) if (screen !== kept) places.delete(screen);
}
