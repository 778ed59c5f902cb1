import { existsSync } from 'node:fs';
import { locate } from './run.mjs';

/** Chromium, Chrome or Edge, for the page's tests. `CHROMIUM` names one that is somewhere else. */
export function findChromium() {
  return [
    process.env.CHROMIUM,
    ...['google-chrome', 'chromium', 'chromium-browser'].map(locate),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  ].find((path) => path && existsSync(path));
}

/** Chromium's headless shell has no window around the page, and opens one in half the time. */
export function findQuickestChromium() {
  return process.env.CHROMIUM ?? locate('chromium-headless-shell') ?? findChromium();
}

export function findFirefox() {
  return locate('firefox-esr') ?? locate('firefox');
}
