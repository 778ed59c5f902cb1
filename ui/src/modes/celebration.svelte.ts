import { onMount } from 'svelte';
import { look } from '../state/look.svelte';

const COUNT_FROM_MS = 1100;
const COUNT_MS = 1000;

/** The moment after a win: `share` counts from 0 to 1, and any input skips to the end. */
export function celebration(isFresh: boolean) {
  let share = $state(isFresh && !look.isStill ? 0 : 1);

  onMount(() => {
    const began = performance.now();
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    // A key that came before the result could be seen was not meant for it.
    const skip = (event: KeyboardEvent | PointerEvent) => {
      if (!(event instanceof KeyboardEvent && (event.repeat || event.defaultPrevented))) share = 1;
    };
    addEventListener('keydown', skip, options);
    addEventListener('pointerdown', skip, options);
    const count = () => {
      if (share === 1 || stop.signal.aborted) return;
      share = Math.min(Math.max((performance.now() - began - COUNT_FROM_MS) / COUNT_MS, 0), 1);
      requestAnimationFrame(count);
    };
    count();
    return () => stop.abort();
  });

  return {
    get share() {
      return share;
    },
  };
}
