import { expect, test } from 'vitest';
import { fileOfAnotherDevice } from '../support/bridge.mjs';
import { open } from '../support/each-browser-test.mjs';

const oneLine = (text) => text.replace(/\s+/g, ' ');

async function importing(file, before) {
  const game = await open({ before: async (core) => (await before?.(core), core.act('goHome')) });
  game.file = file;
  await game.click('settings', 'import');
  return { ...game, question: async () => oneLine(await game.page.getByRole('dialog').textContent()) };
}

test.each([
  [[], 5],
  [['keep-ours'], 1],
])('of two campaigns the further is suggested, and after %j level %i goes on', async (clicks, level) => {
  const file = await fileOfAnotherDevice((core) => core.winLevels(4, 2_500));
  const { core, click, question, text } = await importing(
    file,
    async (core) => (await core.act('openCampaign'), core.tap('13')),
  );
  expect(await question()).toMatch(
    /It adds 4 finished rounds\..*This device Level 1, 0 points, 1 move in ?The file · Further on Level 5, 3,000 points/,
  );
  await click(...clicks, 'confirm');
  expect([await text('outcome'), (await core.act('refresh')).home.campaign.level]).toEqual([
    'The progress is imported.',
    level,
  ]);
});

test('the preview says what is replaced and left out, and "already here" only when it is', async () => {
  let older;
  const newer = await fileOfAnotherDevice(async (core) => {
    await core.winLevels(1);
    older = await core.request({ export: 'progress' });
    await core.winLevels(1);
  });
  const game = await open();
  const { page, click, text } = game;
  await click('settings');
  game.file = older;
  await click('import', 'confirm');
  game.file = newer;
  await click('import');
  expect(await page.getByRole('dialog').textContent()).toContain(
    'It adds 1 finished round. It replaces 1 unfinished game with what is better or further on in the file.',
  );
  await click('confirm', 'import');
  expect(await text('outcome')).toBe('Everything in that file is already here.');
  game.file = older;
  await click('import');
  expect(await text('outcome')).toBe(
    'That file has nothing to import. It leaves out 1 game that is further on or finished here.',
  );
});

test('an import shows its progress, and goes on saying that it is not saved', async () => {
  const { page, storage, click, text } = await importing(
    await fileOfAnotherDevice((core) => core.winLevels(1)),
  );
  storage.importing = { type: 'saving', percent: 40 };
  await click('confirm');
  expect([await text('outcome'), await page.getByRole('progressbar').getAttribute('value')]).toEqual([
    'Importing…',
    '40',
  ]);
  storage.importing = { type: 'notSaved' };
  await page.evaluate(() => window.changed());
  await click('import');
  expect(await text('outcome')).toMatch(/^The import is not saved\./);
  await click('back', 'settings');
  expect(await text('outcome')).toMatch(/^The import is not saved\./);
});

test('an import is called done when its last write is', async () => {
  const { page, storage, click, text, settled } = await importing(
    await fileOfAnotherDevice((core) => core.winLevels(1)),
  );
  storage.importing = { type: 'saving', percent: 0 };
  await click('confirm');
  for (const [state, words] of [
    [{ type: 'notSaved' }, /^The import is not saved\./],
    [null, /^The progress is imported\.$/],
  ]) {
    storage.importing = state;
    await page.evaluate(() => window.changed());
    await settled();
    expect(await text('outcome')).toMatch(words);
  }
});
