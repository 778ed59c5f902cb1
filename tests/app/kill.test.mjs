import { expect, test } from 'vitest';
import { App, scratch } from '../support/app.mjs';
import { IS_FULL_MATRIX } from '../support/matrix.mjs';
import { taps } from '../support/solution.mjs';
import { until } from '../support/until.mjs';

const KILLS = Number(process.env.HANOI_KILLS ?? (IS_FULL_MATRIX ? 20 : 5));
const CODE = '1111';
const KEYS = taps(CODE);
const MOVES = KEYS.length / 2;
/** Of the live file: a win at rest goes to both copies, and then leaves both. */
const MOST_WRITES_A_SAVE = 4;

const latestSeq = (app) => Math.max(...app.saved().map((copy) => JSON.parse(copy).seq));

/** Runs in the page: plays the tower over and over, and notes when each move showed on the board. */
function playForever(keys, done) {
  const moves = () => Number(document.querySelector('[data-testid=moves]').textContent);
  const press = (key, shiftKey = false) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, bubbles: true }));
  const wait = async (isThere) => {
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (!isThere());
  };
  window.played = done;
  (async () => {
    while (window.played !== window.last) {
      const made = moves();
      if (2 * made === keys.length) {
        press('R', true);
        await wait(() => moves() === 0 && !document.querySelector('dialog'));
        continue;
      }
      press(keys[2 * made]);
      press(keys[2 * made + 1]);
      await wait(() => moves() === made + 1);
      window.played++;
    }
  })();
}

/** Runs in the page: the moves in all finished rounds, from the game's own history. */
async function finishedRounds() {
  const rounds = [];
  for (let page = 0, pages = 1; page < pages; page++) {
    const { value } = await window.__TAURI_INTERNALS__.invoke('query', { query: { type: 'history', page } });
    rounds.push(...value.items.map(({ id, moves }) => `${id} ${moves}`));
    pages = value.pages;
  }
  return rounds;
}

test(
  `${KILLS} kills in fast play lose no finished round and double none`,
  { timeout: KILLS * 60_000 },
  async () => {
    const dir = scratch();
    let seed = 1883;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    let [earlier, atLeast, atMost] = [[], 0, 0];

    for (let kill = 0; kill <= KILLS; kill++) {
      const app = await App.launch({ dir, args: [CODE] });
      const rounds = await app.run(finishedRounds);
      const moves = Number(await app.text('moves'));
      const done = rounds.length * MOVES + moves;
      expect([null, 'One copy of your saved game was damaged, so the game opened the other copy.']).toContain(
        await app.text('notice'),
      );
      expect(rounds.slice(rounds.length - earlier.length)).toEqual(earlier);
      expect(new Set(rounds).size).toBe(rounds.length);
      expect(rounds.filter((round) => !round.endsWith(` ${MOVES}`))).toEqual([]);
      // A prefix of what was played: so many moves along the one shortest path.
      expect(taps(await app.position())).toBe(KEYS.slice(2 * moves));
      expect(done).toBeGreaterThanOrEqual(atLeast);
      expect(done).toBeLessThanOrEqual(atMost);
      if (kill === KILLS) return expect(rounds.length).toBeGreaterThan(KILLS / 2);

      await app.run(playForever, KEYS, done);
      const played = () => app.run(() => window.played);
      const playOn = async (moves) => {
        const target = (await played()) + Math.floor(moves);
        await until(async () => (await played()) >= target, 'more moves');
      };
      await playOn(MOVES);
      atLeast = await played();
      // How soon a move is on disk is the benchmark's to measure. Here a later save has ended.
      const seq = await until(() => latestSeq(app), 'a readable save');
      await until(() => latestSeq(app) > seq + 2 * MOST_WRITES_A_SAVE, 'a later save');
      await playOn(random() * 2 * MOVES);
      // Play stops a round after this reading at the latest, which bounds what the save can hold.
      atMost = await app.run((most) => (window.last = window.played + most), MOVES);
      const moment = atMost - random() * MOVES;
      await until(async () => (await played()) >= moment, 'the moment to kill');
      await app.kill();
      earlier = rounds;
    }
  },
);
