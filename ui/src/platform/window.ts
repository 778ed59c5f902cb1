import { isTyping, shortcutFor } from '../board/keys';
import { pressEscape } from './back';
import { isApple, isPhone } from './system';

async function appWindow() {
  return (await import('@tauri-apps/api/window')).getCurrentWindow();
}

async function quit(): Promise<void> {
  await (await appWindow()).close();
}

async function toggleFullScreen(): Promise<void> {
  const window = await appWindow();
  await window.setFullscreen(!(await window.isFullscreen()));
}

export function behaveLikeAnApp(): void {
  for (const type of ['contextmenu', 'selectstart']) {
    addEventListener(type, (event) => {
      if (!isTyping(event.target)) event.preventDefault();
    });
  }
  addEventListener('keydown', (event) => {
    const shortcut = shortcutFor(event, { isApple, singleKeys: false })?.type;
    // A held Enter or Space that wins a round must not go on to press the result's button.
    const isHeldDown = event.repeat && shortcut === 'atCursor' && !isTyping(event.target);
    if (event.key === 'Escape' && !event.isComposing) {
      if (!event.repeat) pressEscape();
    } else if (shortcut === 'quit' && !isPhone) void quit();
    else if (shortcut === 'fullScreen' && !isPhone) void toggleFullScreen();
    else if (!isHeldDown) return;
    event.preventDefault();
  });
}

/** Minimised, covered by another app, or about to be closed. Coming back is the player's to resume. */
export function onBackground(handler: () => void): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) handler();
  });
}
