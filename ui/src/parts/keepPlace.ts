import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { remembered } from '../state/places.svelte';

const CONTROLS = 'button, input, select, textarea, summary';

/** Gives a scrolling element back its scroll and its focus, when its screen returns. */
export function keepsPlace(
  screen: string,
  { part = 'scroll', withFocus = true } = {},
): Attachment<HTMLElement> {
  return (scroller) => {
    const place = remembered(screen, part, { top: 0, focused: -1, controls: 0 });
    const wanted = untrack(() => ({ ...place }));
    const controls = () => [...scroller.querySelectorAll<HTMLElement>(CONTROLS)];

    // A screen fills in as its questions are answered, so this is done at each change until the player acts.
    function restore() {
      scroller.scrollTop = wanted.top;
      const all = controls();
      const control = withFocus && all.length === wanted.controls ? all[wanted.focused] : undefined;
      // A text field would raise a phone's keyboard.
      if (!control?.matches('[type="text"], textarea')) control?.focus({ preventScroll: true });
    }
    const changes = new MutationObserver(restore);
    if (wanted.controls > 0) {
      changes.observe(scroller, { childList: true, subtree: true });
      queueMicrotask(restore);
    }

    function note({ target }: Event) {
      changes.disconnect();
      const all = controls();
      const focused = all.findIndex((control) => target instanceof Node && control.contains(target));
      Object.assign(place, { top: scroller.scrollTop, focused, controls: all.length });
    }

    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: true };
    for (const type of ['pointerdown', 'wheel']) addEventListener(type, () => changes.disconnect(), options);
    // Nothing leads away from a screen but a click or a key.
    for (const type of ['click', 'keydown']) addEventListener(type, note, options);
    return () => {
      changes.disconnect();
      stop.abort();
    };
  };
}
