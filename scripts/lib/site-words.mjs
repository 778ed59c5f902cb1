// The web app's words that are not the page's own: those shown before it runs, and its manifests.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, languages } from './catalogue.mjs';
import { outsideWords } from './outside-words.mjs';

/** By the first part of each tag, which is all that the inline script compares of any but Traditional Chinese. */
function wordsOfEachLanguage() {
  const entries = languages().map((language) => {
    const word = outsideWords(language);
    const names = ['loading', 'failedInTab', 'tooOld'];
    const words = Object.fromEntries(names.map((name) => [name, word(`start-${name}`)]));
    return [language === 'zh-Hant' ? language : language.split('-')[0], { tag: language, ...words }];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

/** @type {import('vite').Plugin} */
export const wordsBeforeThePage = {
  name: 'words-before-the-page',
  transformIndexHtml(html) {
    const word = outsideWords(ENGLISH);
    // With no script, nothing can tell which language is wanted.
    const inEveryLanguage = languages().map(
      (language) => `<p lang="${language}" dir="auto">${outsideWords(language)('start-noScript')}</p>`,
    );
    return html
      .replace('{start-noScript}', () => inEveryLanguage.join(''))
      .replace(/\{((?:app|start)-\w+)\}/g, (_, key) => word(key))
      .replace('WORDS_OF_EACH_LANGUAGE', wordsOfEachLanguage);
  },
};

/**
 * One for each language, and their icons. The page links the one of the language on show.
 * @param {string} source
 * @param {string} folder
 */
export function writeManifests(source, folder) {
  /** @type {{ icons: { src: string }[] }} */
  const common = JSON.parse(readFileSync(join(source, 'manifest.webmanifest'), 'utf8'));
  for (const { src } of common.icons) cpSync(join(source, src), join(folder, src));
  for (const lang of languages()) {
    const word = outsideWords(lang);
    const words = {
      name: word('app-name'),
      short_name: word('app-shortName'),
      description: word('app-summary'),
    };
    const name = lang === ENGLISH ? 'manifest.webmanifest' : `manifest-${lang}.webmanifest`;
    writeFileSync(join(folder, name), JSON.stringify({ ...words, lang, ...common }));
  }
}
