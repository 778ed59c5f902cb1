import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogueTypes } from '../../scripts/lib/catalogue-types.mjs';
import { OUTSIDE, catalogueOf, isPiece, languages, readFiles, usesOf } from '../../scripts/lib/catalogue.mjs';
import { pageFiles } from '../../scripts/lib/page-text.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { translatedFiles } from '../../scripts/lib/translated-files.mjs';
import { faultsOf } from '../support/translation.mjs';
import { around, clauses, run, sentences, t } from '../../ui/src/text';
import { number } from '../../ui/src/text/format';
import { speak } from '../support/each-unit-test.mjs';
import { sources } from '../support/sources.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');
const typed = [...catalogueTypes().matchAll(/^ {2}'(\w+-\w+)': (.*);$/gm)];
/** Between them they take every plural form of every language. */
const COUNTS = [0, 1, 2, 3, 11, 21, 100, 1_000_000];

test('the generated files are current: if not, run `npm run types`', () => {
  for (const [path, text] of Object.entries(translatedFiles())) expect(read(path), path).toBe(text);
});

test('the installers of Windows and macOS are given every language', () => {
  const bundleOf = (system) => JSON.parse(read(`src-tauri/tauri.${system}.conf.json`)).bundle;
  expect(bundleOf('windows').windows.nsis.languages).toHaveLength(languages().length);
  expect(Object.values(bundleOf('macos').macOS.files)).toEqual(languages().map((tag) => `ios/${tag}.lproj`));
});

test('every message is used', () => {
  const code = sources(/(?<!messages)\.(ts|svelte)$/)
    .map(({ text }) => text)
    .join();
  const isUsed = (key) => {
    const [group, name] = key.split('-');
    const uses = [`'${key}'`, `\`${group}-\${`, `tell('${group}'`, `}-${name}\``];
    return uses.some((use) => code.includes(use));
  };
  const keys = [...catalogueOf(pageFiles('en')).keys()];
  expect(keys.filter((key) => !isPiece(key) && !isUsed(key))).toEqual([]);
});

describe.each(languages())('%s', (language) => {
  test('has every message, with the same values and all its plural forms', () => {
    expect(faultsOf(language, readFiles(language), readFiles('en'))).toEqual([]);
    expect(existsSync(join(root, 'languages', language, 'glossary.md'))).toBe(language !== 'en');
  });

  test('words every message, given the values that its type asks for', () => {
    speak(language);
    expect(typed.length).toBeGreaterThan(600);
    for (const [, key, type] of typed) {
      const fields = [...type.matchAll(/(\w+): (?:'(\w+)')?/g)];
      for (const count of COUNTS) {
        const worded = t(key, Object.fromEntries(fields.map(([, name, word]) => [name, word ?? count])));
        expect(/^[^{}]+$/.test(worded) && worded !== key, `${key}: ${worded}`).toBe(true);
      }
    }
  });

  test('no two puzzles of the Journey have the same name', () => {
    const lists = readFiles(language).modes.match(/^name-\w+ =$[^}]*/gm);
    const names = lists.flatMap((list) => list.match(/(?<=\] ).*/g));
    expect(new Set(names).size).toBe(58);
  });

  test('the files that are read first, or alone, need no other', () => {
    const files = readFiles(language);
    for (const names of [['board', 'modes'], [OUTSIDE]]) {
      const catalogue = catalogueOf(Object.fromEntries(names.map((name) => [name, files[name]])));
      for (const message of catalogue.values()) expect(() => usesOf(message, catalogue)).not.toThrow();
    }
  });

  test('a number that is an element of its own stands once in every form', () => {
    speak(language);
    for (const count of COUNTS) {
      const values = { day: count, days: count, wait: 'soon' };
      for (const key of ['daily-name', 'daily-streakDays', 'daily-atRisk']) {
        const bare = (text) => text.replace(/[\u2068\u2069]/g, '');
        expect(bare(around(key, values).join(number(count)))).toBe(bare(t(key, values)));
      }
    }
  });
});

test.each([
  ['a = { $n } x', '', 'There is no a in f.ftl.'],
  ['a = x', 'a = x\nb = y', 'English has no b in f.ftl.'],
  ['a = { $n } x', 'a = x', 'a does not show $n.'],
  ['a = x', 'a = { $n }', 'a is given no $n.'],
  ['a = x', 'a = x\npiece-b = y', 'Nothing uses piece-b.'],
  ['a = { $n ->\n [left] x\n *[right] y\n }', 'a = { $n ->\n *[right] y\n }', 'a lacks [left] for $n.'],
  ['a = { $n }', 'a = { $n ->\n [one] x\n [few] x\n *[other] { $n }\n }', 'a lacks [many] for $n.'],
])('against %j, the Russian %j is found out', (english, russian, fault) => {
  expect(faultsOf('ru', { f: russian }, { f: english })).toEqual([fault]);
});

test('a number chooses its plural form, and a text stays as it is', () => {
  expect([1, 2].map((moves) => t('free-soFar', { moves }))).toEqual(['1 move so far', '2 moves so far']);
  expect(t('daily-name', { day: '{ $day } 1000' })).toBe('Daily { $day } 1000');
  speak('ru');
  expect([1, 3, 5, 21].map((disks) => t('puzzle-disks', { disks }))).toEqual([
    '1 диск',
    '3 диска',
    '5 дисков',
    '21 диск',
  ]);
});

test('a message gives what stands around its number', () => {
  expect(around('daily-streakDays', { days: 3 })).toEqual(['', '-day streak']);
  expect(around('free-soFar', { moves: 1 })).toEqual(['', ' move so far']);
});

test('each language joins things in its own way', () => {
  const joined = () => [sentences('a', false, 'b'), run(['1', '2', '3']), clauses(['a', 'b'])];
  expect(joined()).toEqual(['a b', '1, 2, 3', 'a; b']);
  speak('zh-Hans');
  expect(joined()).toEqual(['ab', '1、2、3', 'a，b']);
});

test('no two languages share a file or a line of the installers', () => {
  const files = translatedFiles();
  const androidFolders = Object.keys(files).filter((path) => path.endsWith('/strings.xml'));
  expect(androidFolders).toHaveLength(languages().length);
  const names = files['src-tauri/linux/tower-of-hanoi.desktop'].match(/^Name\[\w+\]/gm);
  expect(names).toEqual([...new Set(names)]);
});
