/** A tab that is hidden draws no frames. */
const LONGEST_FRAME_MS = 100;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Lets the page draw and take keys. A timer would wait a second in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Until what the page has changed is on the screen. */
export function painted(): Promise<void> {
  const frame = new Promise(requestAnimationFrame).then(() => sleep(0));
  return Promise.race([frame, sleep(LONGEST_FRAME_MS)]);
}

/** Until the player can see the tab, or type in it. */
export async function shown(): Promise<void> {
  while (document.hidden && !document.hasFocus())
    await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}
