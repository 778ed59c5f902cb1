import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, scratch } from '../support/app.mjs';
import { chooseAllFilesAtHome, chooseFile } from '../support/desktop.mjs';
import { dropFiles } from '../support/drop.mjs';
import { CLASS } from '../support/lists.mjs';
import { solution } from '../support/solution.mjs';

function classFolder() {
  const folder = scratch();
  for (const [name, text] of Object.entries(CLASS)) writeFileSync(join(folder, name), text);
  return folder;
}

test('a right list is checked from a file', async () => {
  const file = join(scratch(), 'moves.txt');
  const lines = solution('111').map(([from, to], index) => `${index + 1}. (${from - 1}, ${to - 1})`);
  writeFileSync(file, `\uFEFFMy program\r\n${lines.join('\r\n')}\r\n`, 'utf16le');
  const app = await App.launch();
  await app.click('help', 'teachers', 'check', 'open-moves');
  await chooseFile(file);
  await expect.poll(() => app.text('verdict')).toMatch(/^Solved in the fewest moves.*read as 0, 1, 2/);
  await app.click('review');
  await app.find('map');
});

test('a class is chosen in the dialog, and its table is saved', async () => {
  const app = await App.launch({ env: { HOME: classFolder() } });
  await app.click('help', 'teachers', 'check', 'open-moves');
  await chooseAllFilesAtHome();
  await expect
    .poll(() => app.text('class-summary'))
    .toMatch(/^1 of 6 solved\s*Files that need your answer: 1$/);
  await app.click('offered-names');
  await expect.poll(() => app.text('class-summary')).toBe('1 of 6 solved');

  const table = join(scratch(), 'marks.csv');
  await app.click('export-class');
  await chooseFile(table);
  await expect.poll(() => existsSync(table)).toBe(true);
  const rows = readFileSync(table, 'utf8').split('\r\n');
  expect(rows[0]).toMatch(/^\uFEFF"name","verdict"/);
  expect(rows[6]).toMatch(/^"Zoë.txt","other_puzzle"/);
});

test('files and folders are dropped from another program, and files of one name are told apart', async () => {
  const folder = classFolder();
  mkdirSync(join(folder, 'late'));
  writeFileSync(join(folder, 'late', 'pupil 2.txt'), '1-3');
  const app = await App.launch();
  await app.click('help', 'teachers', 'check');
  await dropFiles(app.window, [join(folder, 'pupil 3.txt')]);
  await expect.poll(() => app.text('verdict')).toMatch(/^Wrong at line 3/);
  await dropFiles(
    app.window,
    ['pupil 4.txt', 'late', 'pupil 2.txt'].map((name) => join(folder, name)),
  );
  await expect.poll(() => app.text('class-summary')).toBe('1 of 3 solved');
  expect(await app.text('class-row')).toMatch(/^late\/pupil 2.txtNot solved/);
});
