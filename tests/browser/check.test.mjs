import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { CLASS, chooseLists, printed } from '../support/lists.mjs';

async function checker() {
  const screen = await open({ size: [1024, 768] });
  await screen.click('custom', 'check');
  const verdict = () => expect.poll(() => screen.text('verdict'));
  const check = async (moves) => {
    await screen.at('move-list').fill(moves);
    await screen.click('check-moves');
    await verdict().not.toBe('');
  };
  const rows = () =>
    screen
      .at('class-row')
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return { ...screen, verdict, check, rows, summary: () => expect.poll(() => screen.text('class-summary')) };
}

test.each([
  [
    'A->C\nA->C',
    'Wrong at line 2 A->C Move 2: Disk 2 is too big to sit on disk 1. Puzzle 111. The pegs, from the left, were taken to be A, –, C.',
  ],
  [
    'Moves:\n1-3',
    'Not solved 1 legal move, and 6 still to go. Puzzle 111. Pegs were taken to count from 1. No move was read on line 1.',
  ],
  [
    '{ $text }',
    '“{ $text }” is not a move, and no other line is. Write one on each line, such as 1-3 or A->C.',
  ],
])('the list %j gets its verdict', async (moves, verdict) => {
  const { check, text } = await checker();
  await check(moves);
  expect(await text('verdict')).toBe(verdict);
});

test('a file that cannot be read is told with its reason', async () => {
  const { page, pick, text } = await checker();
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('It is gone', 'NotFoundError'));
  });
  await pick('open-moves', '1-3');
  await expect
    .poll(() => text('verdict'))
    .toBe('The file could not be read: The system reports “NotFoundError: It is gone”.');
});

test('the faulty line is scrolled to and marked, beside the board at that moment', async () => {
  const { at, click, check, page, text } = await checker();
  await click('disks-more', 'disks-more', 'disks-more');
  const lines = printed('111111').split('\n');
  await check(lines.toSpliced(50, 0, lines[49]).join('\n'));
  expect(await text('marked-line')).toBe('51');
  const [mark, field] = await Promise.all([at('marked-line').boundingBox(), at('move-list').boundingBox()]);
  const lineUnderMark = await at('move-list').evaluate(
    (field, y) => {
      const { paddingTop, lineHeight } = getComputedStyle(field);
      return Math.floor((y + field.scrollTop - parseFloat(paddingTop)) / parseFloat(lineHeight)) + 1;
    },
    mark.y + mark.height / 2 - field.y,
  );
  expect(lineUnderMark).toBe(51);
  expect(mark.y + mark.height).toBeLessThan(field.y + field.height);
  await page.getByText('The board before line 51').waitFor();

  await at('move-list').press('Backspace');
  expect([await at('marked-line').count(), await text('verdict')]).toEqual([0, '']);
});

test.each([
  ['111-222', 'for 3 disks, ending on the middle peg'],
  ['1111', 'for 4 disks, ending on the right peg'],
])('a solution of %s is offered as that, and not passed', async (code, words) => {
  const { at, check, verdict } = await checker();
  await check(printed(code));
  await verdict().toMatch(`Not this puzzle It is a perfect solution ${words}. Puzzle 111.`);
  await at('check-as').dblclick({ delay: 60 });
  await verdict().toMatch(new RegExp(`^Solved in the minimum .* Puzzle ${code}\\.`));
});

test('the goal has a control, and the list is checked again by it', async () => {
  const { page, check, verdict } = await checker();
  await check(printed('111'));
  await page.getByRole('radio', { name: 'Middle' }).check();
  await verdict().toMatch(/^Not this puzzle .* Puzzle 111-222/);
  await page.getByRole('radio', { name: 'Any' }).check();
  await verdict().toMatch(/^Solved in the minimum .* Puzzle 111-any/);
});

test('the text survives Review, and a game played elsewhere', async () => {
  const { at, click, check, verdict } = await checker();
  await check(printed('111'));
  await click('review', 'back');
  await verdict().toMatch(/^Solved/);
  await at('move-list').fill('not yet checked');
  await click('back', 'back', 'free-play', 'home', 'custom', 'check');
  expect(await at('move-list').inputValue()).toBe('not yet checked');
});

test('a class gets a table, whose rows open and which exports with names as text', async () => {
  const screen = await checker();
  const { at, click, page, rows, summary, text, verdict } = screen;
  await chooseLists(screen, CLASS);
  await summary().toBe('2 of 6 solved');
  expect(await rows()).toEqual([
    ['=1+1 <b>.txt', 'No verdict', '', 'That is not plain text. Save it as UTF-8.'],
    ['pupil 2.txt', 'Solved in the minimum', '7', ''],
    ['pupil 3.txt', 'Wrong', '2', 'Line 3. Move 2: Disk 2 is too big to sit on disk 1.'],
    ['pupil 4.txt', 'Not solved', '1', '1 legal move, and 6 still to go.'],
    [
      'pupil 10.txt',
      'Not this puzzle',
      '7',
      'It is a perfect solution for 3 disks, ending on the middle peg.',
    ],
    [
      'Zoë.txt',
      'Solved in the minimum',
      '7',
      'With such names, the last peg cannot be told from the middle one.',
    ],
  ]);

  await page.getByRole('button', { name: 'pupil 3.txt' }).click();
  await verdict().toMatch(/^Wrong at line 3/);
  expect(await text('marked-line')).toBe('3');
  await click('back');
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('pupil 3.txt');

  await page.getByRole('radio', { name: 'Any' }).check();
  await summary().toBe('3 of 6 solved');
  const [download] = await Promise.all([page.waitForEvent('download'), at('export-class').click()]);
  const table = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect([download.suggestedFilename(), table.length]).toEqual(['hanoi-class.csv', 8]);
  expect(table[1]).toMatch(/^"'=1\+1 <b>.txt","unreadable"/);
  expect(table[5]).toMatch(/^"pupil 10.txt","solved",7,7,"","","AAA-any"/);
});

test('a heading names the puzzle of a pasted list, and not of a pupil’s', async () => {
  const screen = await checker();
  const easy = '# puzzle 11\nA-B\nA-C\nB-C';
  await screen.at('move-list').fill(`${easy} # mine`);
  await screen.at('move-list').press('Control+Enter');
  await screen.verdict().toMatch(/^Solved .* heading names puzzle 11, so/);
  await chooseLists(screen, { ada: easy, ben: easy });
  await screen.summary().toBe('0 of 2 solved');
  await screen.page.getByRole('button', { name: 'ben' }).click();
  await screen.verdict().toMatch(/^Not this puzzle/);
  await screen.click('show-class', 'show-list');
  expect(await screen.at('move-list').inputValue()).toBe(`${easy} # mine`);
});

test('a file too long to show is checked, and again when the goal changes', async () => {
  const screen = await checker();
  await chooseLists(screen, { long: 'A-B\nB-A\n'.repeat(20_000) + 'A-C\nA-B\nC-B\nA-C\nB-A\nB-C\nA-C' });
  await screen.verdict().toMatch(/^Solved 40,007 moves/);
  expect(await screen.at('move-list').inputValue()).toBe('');
  await screen.page.getByRole('radio', { name: 'Middle' }).check();
  await screen.verdict().toMatch(/^Not this puzzle/);
});

test('files can be dropped, up to the limit', async () => {
  const { at, page, summary, verdict } = await checker();
  const drop = async (count) => {
    const dataTransfer = await page.evaluateHandle(
      ([count, text]) => {
        const transfer = new DataTransfer();
        for (let each = 0; each < count; each++) transfer.items.add(new File([text], `${each}.txt`));
        return transfer;
      },
      [count, printed('111')],
    );
    await expect
      .poll(async () => {
        await page.dispatchEvent('main', 'dragover', { dataTransfer });
        return at('drop-here').count();
      })
      .toBe(1);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  };
  await drop(1);
  await verdict().toMatch(/^Solved/);
  await drop(501);
  await verdict().toBe('That is 501 files, and the limit is 500.');
  expect(await at('move-list').inputValue()).toBe(printed('111'));
  await drop(500);
  await summary().toBe('500 of 500 solved');
});
