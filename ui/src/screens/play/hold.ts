import type { Attachment } from 'svelte/attachments';

const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 110;

/** A button that acts once for a click, and again and again while it is held, as its key does. */
export function repeatsWhileHeld(act: () => void): Attachment<HTMLElement> {
  return (button) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasRepeated = false;
    const letGo = () => clearTimeout(timer);

    function repeat() {
      hasRepeated = true;
      timer = setTimeout(repeat, REPEAT_MS);
      act();
    }

    function hold(event: PointerEvent) {
      letGo();
      hasRepeated = false;
      if (event.button === 0) timer = setTimeout(repeat, FIRST_REPEAT_MS);
    }

    /** The click that ends a hold is no further press. One from a key always is. */
    function click(event: MouseEvent) {
      if (!hasRepeated || event.detail === 0) act();
    }

    const stop = new AbortController();
    const options = { signal: stop.signal };
    button.addEventListener('pointerdown', hold, options);
    button.addEventListener('click', click, options);
    button.addEventListener('pointerleave', letGo, options);
    for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, letGo, options);
    return () => {
      letGo();
      stop.abort();
    };
  };
}
