// What a player finds when a browser's database holds the files of an earlier release.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { open } from '../support/each-browser-test.mjs';
import { PLAIN_SITE } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { replaceFiles, savedFiles } from '../support/storage.mjs';

/** Two later columns are empty for these rounds. */
const ROUNDS = readFileSync(join(root, 'tests/released/v1-rounds.csv'), 'utf8')
  .replaceAll('\r\n', ',,\r\n')
  .replace(',,\r\n', ',planning_milliseconds,refused_drops\r\n');

function filesOf(name) {
  const folder = join(root, 'tests/saves', name);
  const read = (file) => [file, readFileSync(join(folder, file), 'utf8')];
  return Object.fromEntries(readdirSync(folder).map(read));
}

/** Gives the rounds that the records hold beyond the saved game's. */
async function expectProgress(game) {
  expect(await game.at('notice').count()).toBe(0);
  await game.click('free-play');
  expect([await game.board(), await game.text('moves')]).toEqual(['1112', '1']);
  await game.click('home', 'campaign-play');
  expect([await game.board(), await game.text('score')]).toEqual(['1113', '399']);
  await game.click('home', 'records');
  expect(await game.text('score-name')).toBe('<b>Zoë</b> 龍');
  const { contents } = await game.download('export-roundsCsv');
  expect(contents.slice(0, ROUNDS.length)).toBe(ROUNDS);
  await game.click('back');
  return contents.slice(ROUNDS.length);
}

test.each(['v1', 'v2'])('a %s saved game is whole before and after its upgrade', async (name) => {
  const game = await open({ size: [1024, 768], site: PLAIN_SITE });
  await replaceFiles(game, filesOf(name));
  expect(await expectProgress(game)).toBe('');

  await game.click('daily-play');
  await game.keys(taps(await game.board()));
  await game.click('home');
  const versions = async () => Object.values(await savedFiles(game)).map((text) => JSON.parse(text).version);
  await expect.poll(versions).toEqual([3, 3, 3, 3]);
  await game.page.reload();
  await game.settled();
  expect(await expectProgress(game)).toMatch(/^round_\w+,[^,]+,daily,.*\r\n$/);
});
