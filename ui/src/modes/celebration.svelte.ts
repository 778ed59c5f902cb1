import { onMount } from 'svelte';
import { look } from '../state/look.svelte';

const COUNT_FROM_MS = 650;
const COUNT_MS = 750;

/** On a phone the result fades in over the board, where one tap too many must not press its buttons. */
function isUnseen(target: EventTarget | null): boolean {
  const dialog = target instanceof Element && target.closest('dialog');
  return !!dialog && Number(getComputedStyle(dialog).opacity) < 0.5;
}

/** The moment after a win: `share` counts from 0 to 1, and any input skips to the end. */
export function celebration(isFresh: boolean) {
  let share = $state(isFresh && !look.isStill ? 0 : 1);

  onMount(() => {
    const began = performance.now();
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    let onlySkips = false;
    const skip = (event: KeyboardEvent | PointerEvent) => {
      onlySkips = event instanceof PointerEvent && event.pointerType === 'touch' && isUnseen(event.target);
      if (!(event instanceof KeyboardEvent && event.repeat)) share = 1;
    };
    const swallow = (event: MouseEvent) => {
      if (onlySkips) event.stopPropagation();
      onlySkips = false;
    };
    addEventListener('keydown', skip, options);
    addEventListener('pointerdown', skip, options);
    addEventListener('click', swallow, options);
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
