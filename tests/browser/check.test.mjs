import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { CLASS, chooseLists, printed } from '../support/lists.mjs';

async function checker() {
  const screen = await open({ size: [1024, 768] });
  await screen.click('help', 'teachers', 'check');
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
    'Wrong at line 2 A->C Move 2: Disk 2 is too big to sit on disk 1. Puzzle 111. The pegs, from the left, were read as A, –, C.',
  ],
  [
    'Moves:\n1-3',
    'Not solved It makes 1 legal move. It needs 6 more to finish. Puzzle 111. The pegs, from the left, were read as 1, –, 3. No move was read on line 1.',
  ],
  [
    '{ $text }',
    'No line is a move. For example, “{ $text }” is not. Write one move on each line, such as 1-3 or A->C.',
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
  ['1111', 'for 4 disks, ending on the peg on the right'],
])('a solution of %s is offered as that, and not passed', async (code, words) => {
  const { at, check, verdict } = await checker();
  await check(printed(code));
  await verdict().toMatch(`Solves a different puzzle It is a perfect solution ${words}. Puzzle 111.`);
  await at('check-as').dblclick({ delay: 60 });
  await verdict().toMatch(new RegExp(`^Solved in the fewest moves .* Puzzle ${code}\\.`));
});

test('the goal has a control, and the list is checked again by it', async () => {
  const { page, check, verdict } = await checker();
  await check(printed('111'));
  await page.getByRole('radio', { name: 'Middle' }).check();
  await verdict().toMatch(/^Solves a different puzzle .* Puzzle 111-222/);
  await page.getByRole('radio', { name: 'Any' }).check();
  await verdict().toMatch(/^Solved in the fewest moves .* Puzzle 111-any/);
});

test('the text survives Review, and a game played elsewhere', async () => {
  const { at, click, check, verdict } = await checker();
  await check(printed('111'));
  await click('review', 'back');
  await verdict().toMatch(/^Solved/);
  await at('move-list').fill('not yet checked');
  await click('back', 'back', 'back', 'free-play', 'home', 'help', 'teachers', 'check');
  expect(await at('move-list').inputValue()).toBe('not yet checked');
});

test('a class gets a table, whose rows open and which exports with names as text', async () => {
  const screen = await checker();
  const { at, click, page, rows, summary, text, verdict } = screen;
  await chooseLists(screen, CLASS);
  await summary().toBe('1 of 6 solved Files that need your answer: 1');
  expect(await rows()).toEqual([
    ['=1+1 <b>.txt', 'Could not be checked', '', 'That is not plain text. Save it as UTF-8.'],
    ['pupil 2.txt', 'Solved in the fewest moves', '7', ''],
    ['pupil 3.txt', 'Wrong', '2', 'Line 3. Move 2: Disk 2 is too big to sit on disk 1.'],
    ['pupil 4.txt', 'Not solved', '1', 'It makes 1 legal move. It needs 6 more to finish.'],
    [
      'pupil 10.txt',
      'Solves a different puzzle',
      '7',
      'It is a perfect solution for 3 disks, ending on the middle peg.',
    ],
    [
      'Zoë.txt',
      'Needs your answer',
      '7',
      'It solves the puzzle only if the pegs, from the left, are S, H, D.',
    ],
  ]);

  await page.getByRole('button', { name: 'pupil 3.txt' }).click();
  await verdict().toMatch(/^Wrong at line 3/);
  expect(await text('marked-line')).toBe('3');
  await click('back');
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('pupil 3.txt');

  await page.getByRole('radio', { name: 'Any' }).check();
  await summary().toBe('2 of 6 solved Files that need your answer: 1');
  const [download] = await Promise.all([page.waitForEvent('download'), at('export-class').click()]);
  const table = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect([download.suggestedFilename(), table.length]).toEqual(['hanoi-class.csv', 8]);
  expect(table[1]).toMatch(/^"'=1\+1 <b>.txt","unreadable"/);
  expect(table[5]).toMatch(/^"pupil 10.txt","solved",7,7,"","","AAA-any"/);
});

const OWN_NAMES = ['S', 'H', 'D'];
const reversed = (list) => list.replace(/Carry one from (\S+) to (\S+)/g, 'Vie yksi $2 sitten $1');

test('a list that solves only under a guess is unconfirmed, until each question is answered', async () => {
  const { at, check, page, verdict } = await checker();
  await check(reversed(printed('111', OWN_NAMES)));
  await verdict().toMatch(
    /^Needs your answer It solves the puzzle only if the pegs, from the left, are S, H, D\./,
  );
  expect(await at('offered-names').allInnerTexts()).toEqual(['S, D, H', 'S, H, D']);
  await at('offered-names').last().click();
  await verdict().toMatch(/^Needs your answer .* first names the peg that the disk goes to/);
  await page.getByRole('radio', { name: 'From', exact: true }).check();
  await verdict().toMatch(/^Wrong at line 1/);
  await page.getByRole('radio', { name: 'To', exact: true }).check();
  await verdict().toMatch(/^Solved in the fewest moves/);

  await at('peg-names').fill('S, H');
  await at('peg-names').press('Enter');
  await verdict().toBe('Give the pegs 3 different names, with commas between them.');
});

test('one answer settles every file with those names, and leaves the others', async () => {
  const screen = await checker();
  const { at, rows, summary } = screen;
  await chooseLists(screen, {
    ada: printed('111', OWN_NAMES),
    ben: printed('111-222', OWN_NAMES),
    cy: printed('111'),
    di: printed('111', ['10', '20', '30']),
  });
  await summary().toBe('1 of 4 solved Files that need your answer: 3');
  expect(await at('offered-names').allInnerTexts()).toEqual([
    'S, D, H',
    'S, H, D',
    '10, 20, 30',
    '10, 30, 20',
  ]);
  // The second press lands on the next question's button.
  await at('offered-names').nth(1).dblclick({ delay: 120 });
  await summary().toBe('2 of 4 solved Files that need your answer: 1');
  await at('offered-names').first().click({ delay: 450 });
  await summary().toBe('3 of 4 solved');
  expect((await rows()).map((row) => row[1])).toEqual([
    'Solved in the fewest moves',
    'Solves a different puzzle',
    'Solved in the fewest moves',
    'Solved in the fewest moves',
  ]);
  expect(await at('peg-names').inputValue()).toBe('S, H, D; 10, 20, 30');
});

test('checking one file as another puzzle leaves the class and its table as they were', async () => {
  const screen = await checker();
  const { at, click, page, summary, verdict } = screen;
  await chooseLists(screen, { ada: printed('111'), ben: printed('1111'), cy: printed('111') });
  await summary().toBe('2 of 3 solved');
  await page.getByRole('button', { name: 'ben' }).click();
  await click('check-as');
  await verdict().toMatch(/^Solved in the fewest moves .* Puzzle 1111\./);
  await click('back');
  await summary().toBe('2 of 3 solved');

  await click('show-list', 'disks-more', 'show-class');
  const [download] = await Promise.all([page.waitForEvent('download'), at('export-class').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /"ada","solved".*\r\n"ben","other_puzzle",15,7/,
  );
  await summary().toBe('2 of 3 solved');
});

test('a reload asks first while a marked class has not been exported', async () => {
  const screen = await checker();
  const { at, page, summary } = screen;
  await chooseLists(screen, CLASS);
  await at('not-saved').waitFor();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await summary().toMatch(/^1 of 6 solved/);

  await Promise.all([page.waitForEvent('download'), at('export-class').click()]);
  await at('not-saved').waitFor({ state: 'detached' });
  const isHeld = await page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(isHeld).toBe(false);
});

test('a folder can be dropped, and files of one name are told apart by their folders', async () => {
  const { page, rows, summary, verdict } = await checker();
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const browser = await page.context().newCDPSession(page);
  const drop = async () => {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  };
  await expect.poll(() => drop().then(() => page.getByText('That folder has no files.').count())).toBe(1);

  const files = { 'ben/out.txt': '1-3', 'ada/out.txt': printed('111'), 'ada/.DS_Store': '' };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await drop();
  await summary().toBe('1 of 2 solved');
  expect((await rows()).map(([name]) => name)).toEqual(['ada/out.txt', 'ben/out.txt']);
  await page.getByRole('button', { name: 'ben/out.txt' }).click();
  await verdict().toMatch(/^Not solved/);
  await page.getByRole('textbox', { name: 'ben/out.txt' }).waitFor();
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
  await screen.verdict().toMatch(/^Solves a different puzzle/);
  await screen.click('show-class', 'show-list');
  expect(await screen.at('move-list').inputValue()).toBe(`${easy} # mine`);
});

test('a file too long to show is checked, and again when the goal changes', async () => {
  const screen = await checker();
  await chooseLists(screen, { long: 'A-B\nB-A\n'.repeat(20_000) + 'A-C\nA-B\nC-B\nA-C\nB-A\nB-C\nA-C' });
  await screen.verdict().toMatch(/^Solved It takes 40,007 moves/);
  expect(await screen.at('move-list').inputValue()).toBe('');
  await screen.page.getByRole('radio', { name: 'Middle' }).check();
  await screen.verdict().toMatch(/^Solves a different puzzle/);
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
  await verdict().toBe('That is too many files. The limit is 500.');
  expect(await at('move-list').inputValue()).toBe(printed('111'));
  await drop(500);
  await summary().toBe('500 of 500 solved');
});
