import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser, openGame } from './browser.mjs';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** Opens the game for one test, which fails on any page error, policy violation or request to the network. */
export async function open(options) {
  const game = await openGame(browser, options);
  onTestFinished(async () => {
    await game.close();
    expect(game.problems).toEqual([]);
  });
  return game;
}

export function openCode(code, options) {
  return open({ before: (core) => core.act({ type: 'openCode', code }), ...options });
}
