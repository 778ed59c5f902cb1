import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { fillStorage, stallStorage } from '../support/storage.mjs';

const oneLine = (text) => text.replace(/\s+/g, ' ');

/** Up to the question about a file from a device that was played on with `play`. */
async function importing(play, before) {
  const game = await open({ before: async (core) => (await before?.(core), core.act('goHome')) });
  const file = await game.fileOfAnother(play);
  await game.click('settings');
  await game.pick('import', file);
  return { ...game, file, question: async () => oneLine(await game.page.getByRole('dialog').textContent()) };
}

test.each([
  [[], 5],
  [['keep-ours'], 1],
])('of two campaigns the further is suggested, and after %j level %i goes on', async (clicks, level) => {
  const { core, click, question, text } = await importing(
    (core) => core.winLevels(4, 2_500),
    async (core) => (await core.act(opening('campaign')), core.tap('13')),
  );
  expect(await question()).toMatch(
    /It adds 4 finished games\..*This device Level 1, 0 points, 1 move so far ?The file · Played further Level 5, 3,000 points/,
  );
  await click(...clicks, 'confirm');
  await expect.poll(() => text('outcome')).toBe('The progress is imported.');
  expect((await core.act('refresh')).home.campaign.level).toBe(level);
});

test('the preview says what is replaced and left out, and "already here" only when it is', async () => {
  const { page, click, pick, text, fileOfAnother } = await open();
  let older;
  const newer = await fileOfAnother(async (core) => {
    await core.winLevels(1);
    older = await core.exported();
    await core.winLevels(1);
  });
  await click('settings');
  await pick('import', older);
  await click('confirm');
  await pick('import', newer);
  expect(await page.getByRole('dialog').textContent()).toContain(
    'It adds 1 finished game. The file has better or later versions of 1 unfinished game. They replace the ones here.',
  );
  await click('confirm');
  await pick('import', newer);
  await expect.poll(() => text('outcome')).toBe('Everything in that file is already here.');
  await pick('import', older);
  expect(await text('outcome')).toBe(
    'That file has nothing to import. It leaves out 1 game that you have played further here.',
  );
});

test('an import shows that it is at work, and is called done when its last write has landed', async () => {
  const game = await importing((core) => core.winLevels(1));
  const { page, click, text } = game;
  const release = await stallStorage(game);
  await click('confirm');
  expect([await text('outcome'), await page.getByRole('progressbar').count()]).toEqual(['Importing…', 1]);
  await release();
  await expect.poll(() => text('outcome')).toBe('The progress is imported.');
});

test('an import goes on saying that it is not saved, until it is', async () => {
  const game = await importing((core) => core.winLevels(1));
  const { click, pick, text, file } = game;
  const makeRoom = await fillStorage(game);
  await click('confirm');
  await expect.poll(() => text('outcome')).toMatch(/^The import is not saved yet\./);
  await pick('import', file);
  expect(await text('outcome')).toMatch(/^The import is not saved yet\./);
  await click('back', 'settings');
  expect(await text('outcome')).toMatch(/^The import is not saved yet\./);
  await makeRoom();
  await expect.poll(() => text('outcome')).toBe('');
});

test('a file that a Windows editor saved again is read the same', async () => {
  const { page, click, pick, question, file } = await importing((core) => core.winLevels(2));
  const clean = await question();
  for (const encoding of ['utf8', 'utf16le']) {
    await page.keyboard.press('Escape');
    await pick('import', Buffer.from(`\uFEFF${file.replaceAll('\n', '\r\n')}`, encoding));
    expect(await question(), encoding).toBe(clean);
  }
  await click('confirm');
});

test('a picker that is closed unused leaves Import working', async () => {
  const { page, click, pick, text } = await open();
  await click('settings');
  await Promise.all([page.waitForEvent('filechooser'), click('import')]);
  await page.locator('input[type=file]').dispatchEvent('cancel');
  expect(await text('outcome')).toBe('');
  await pick('import', '');
  expect(await text('outcome')).toBe('That file is empty. Nothing was changed.');
});

test('the answer to a refused import is brought into view on a phone', async () => {
  const { page, at, click, pick } = await open({ size: [390, 844] });
  await click('settings');
  await at('import').evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await pick('import', '{"a":1}');
  const { y, height } = await page.getByText('That is not a progress file.').boundingBox();
  expect(y + height).toBeLessThanOrEqual(844);
});
