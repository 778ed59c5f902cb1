import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TYPES_PATH, catalogueTypes, readCatalogue } from '../../scripts/lib/catalogue.mjs';
import { around, t } from '../../ui/src/text';
import { sources } from '../support/sources.mjs';

test('the committed types are current: if not, run `npm run types`', () => {
  expect(readFileSync(TYPES_PATH, 'utf8')).toBe(catalogueTypes());
});

test('every message is worded, given the values that its type asks for', () => {
  const typed = [...catalogueTypes().matchAll(/^ {2}'(.*?)': (.*);$/gm)];
  expect(typed.length).toBeGreaterThan(400);
  for (const [, key, type] of typed) {
    const fields = [...type.matchAll(/(\w+): (?:'(\w+)')?/g)];
    const worded = t(key, Object.fromEntries(fields.map(([, name, word]) => [name, word ?? 2])));
    expect(worded).toMatch(/^[^{}]+$/);
    expect(worded).not.toBe(key);
  }
});

test('every message is used', () => {
  const code = sources(/(?<!messages)\.(ts|svelte)$/)
    .map(({ text }) => text)
    .join();
  const catalogue = sources(/\.ftl$/)
    .map(({ text }) => text)
    .join();
  const isUsed = (key) => {
    const [group, name] = key.split('-');
    const uses = [`'${key}'`, `\`${group}-\${`, `tell('${group}'`, `}-${name}\``];
    return group === 'piece' ? catalogue.includes(`{ ${key} }`) : uses.some((use) => code.includes(use));
  };
  expect([...readCatalogue().keys()].filter((key) => !isUsed(key))).toEqual([]);
});

test('a number chooses its plural form, and a text stays as it is', () => {
  expect([1, 2].map((moves) => t('free-soFar', { moves }))).toEqual(['1 move so far', '2 moves so far']);
  expect(t('daily-name', { day: '{ $day } 1000' })).toBe('Daily { $day } 1000');
});

test('a message gives what stands around its number', () => {
  expect(around('daily-streakDays', { days: 3 })).toEqual(['', '-day streak']);
  expect(around('campaign-hintCap', { stars: 1 })).toEqual(['', ' star at most']);
});
