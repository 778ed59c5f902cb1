// Hands the catalogue to the page: a file for each language, which is fetched when it is wanted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES_FOLDER, OUTSIDE, languages, readFiles } from './catalogue.mjs';
import { root } from './run.mjs';

/** Where ui/src/text/language.svelte.ts finds them. */
const FOLDER = join(root, 'target/text');

/** What the page is given of a language: its sources, without their comments. @param {string} language */
export function pageFiles(language) {
  const files = Object.entries(readFiles(language)).filter(([name]) => name !== OUTSIDE);
  return Object.fromEntries(files.map(([name, source]) => [name, source.replace(/^(#.*)?\r?\n/gm, '')]));
}

function writeAll() {
  mkdirSync(FOLDER, { recursive: true });
  for (const language of languages())
    writeFileSync(join(FOLDER, `${language}.json`), JSON.stringify(pageFiles(language)));
}

/** @type {import('vite').Plugin} */
export const pageText = {
  name: 'page-text',
  buildStart: writeAll,
  configureServer({ watcher }) {
    watcher.add(LANGUAGES_FOLDER).on('change', (path) => path.endsWith('.ftl') && writeAll());
  },
};
