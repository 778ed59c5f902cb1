// The TypeScript that types the catalogue's keys and values.
import {
  ENGLISH,
  OUTSIDE,
  catalogueOf,
  isPiece,
  isPluralForm,
  languages,
  readFiles,
  usesOf,
} from './catalogue.mjs';
import { outsideWords } from './outside-words.mjs';

/** @param {string} language */
function pageCatalogue(language) {
  return catalogueOf({ ...readFiles(language), [OUTSIDE]: '' });
}

/** A value is a number if any language chooses a form by its count. @param {string[][]} choices */
function typeOf(choices) {
  if (choices.length === 0) return 'string | number';
  const words = choices.flat().filter((key) => !isPluralForm(key) && Number.isNaN(Number(key)));
  return [...new Set(words)].map((word) => `'${word}'`).join(' | ') || 'number';
}

export function catalogueTypes() {
  const [english, all] = [pageCatalogue(ENGLISH), languages().map(pageCatalogue)];
  const lines = [...english]
    .filter(([key]) => !isPiece(key))
    .map(([key, message]) => {
      const choices = all.flatMap((catalogue) => {
        const own = catalogue.get(key);
        return own ? usesOf(own, catalogue).choices : [];
      });
      const fields = [...usesOf(message, english).values]
        .map(
          (name) =>
            `${name}: ${typeOf(choices.filter(({ value }) => value === name).map(({ keys }) => keys))}`,
        )
        .join('; ');
      return `  '${key}': ${fields ? `{ ${fields} }` : 'object'};\n`;
    });
  const names = languages().map(
    (language) => `  '${language}': '${outsideWords(language)('language-name')}',\n`,
  );
  return `// Generated from languages/ by \`npm run types\`. Do not edit.

export const LANGUAGE_NAMES = {\n${names.join('')}};

export interface Messages {\n${lines.join('')}}\n`;
}
