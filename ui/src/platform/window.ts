import { host } from '../host';
import { pressEscape } from './back';
import { isBrowserKey, isTyping, shortcutFor } from './keys';
import { isApple } from './system';

/** A browser keeps its menu and its selection, but for what is held down or dragged. */
function isForPlaying(target: EventTarget | null): boolean {
  const element = target instanceof Text ? target.parentElement : target;
  return element instanceof Element && element.closest('[data-testid="board"], button') !== null;
}

export function behaveLikeAnApp(): void {
  for (const type of ['contextmenu', 'selectstart']) {
    addEventListener(type, (event) => {
      if (!isTyping(event.target) && (!host.tab || isForPlaying(event.target))) event.preventDefault();
    });
  }
  addEventListener('keydown', (event) => {
    const shortcut = shortcutFor(event, { isApple, singleKeys: false })?.type;
    // A held Enter or Space that wins a round must not go on to press the result's button.
    const isHeldDown = event.repeat && shortcut === 'atCursor' && !isTyping(event.target);
    if (event.key === 'Escape' && !event.isComposing) {
      if (!event.repeat) pressEscape();
    } else if (shortcut === 'quit' && host.window) void host.window.quit();
    else if (shortcut === 'fullScreen' && host.window) void host.window.toggleFullScreen();
    else if (!isHeldDown) return;
    event.preventDefault();
  });
  // Tauri has no setting for WebView2's own shortcuts.
  if (host.system === 'windows' && !host.tab) {
    addEventListener('keydown', (event) => {
      if (isBrowserKey(event)) event.preventDefault();
    });
  }
}

/** Minimised, covered by another app, or about to be closed. Coming back is the player's to resume. */
export function onBackground(handler: () => void): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) handler();
  });
}
