// Reads the catalogue: a folder of Fluent files for each language.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Junk, Message, NumberLiteral, VariableReference, Visitor, parse } from '@fluent/syntax';
import { root } from './run.mjs';

export const LANGUAGES_FOLDER = join(root, 'languages');
export const ENGLISH = 'en';
/** The file whose words are shown outside the page. */
export const OUTSIDE = 'outside';
const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** @typedef {Map<string, Message>} Catalogue */

/** Their tags, English first. */
export function languages() {
  const folders = readdirSync(LANGUAGES_FOLDER, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [...new Set([ENGLISH, ...folders.map(({ name }) => name).sort()])];
}

/**
 * A language's sources, by their names without `.ftl`.
 * @param {string} language
 * @returns {Record<string, string>}
 */
export function readFiles(language) {
  const folder = join(LANGUAGES_FOLDER, language);
  const names = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  return Object.fromEntries(
    names.sort().map((name) => [name.replace(/\.ftl$/, ''), readFileSync(join(folder, name), 'utf8')]),
  );
}

/**
 * Every message by its key, pieces included. Throws on one that is malformed or repeated.
 * @param {Record<string, string>} files
 */
export function catalogueOf(files) {
  /** @type {Catalogue} */
  const messages = new Map();
  for (const [name, source] of Object.entries(files)) {
    for (const entry of parse(source, { withSpans: false }).body) {
      if (entry instanceof Junk) throw new Error(`${name}.ftl has a malformed message:\n${entry.content}`);
      if (!(entry instanceof Message)) continue;
      if (messages.has(entry.id.name)) throw new Error(`${name}.ftl repeats ${entry.id.name}.`);
      messages.set(entry.id.name, entry);
    }
  }
  return messages;
}

/** A piece is a language's own: only its other messages ask for it. @param {string} key */
export const isPiece = (key) => key.startsWith('piece-');

/** @param {string} key */
export const isPluralForm = (key) => PLURAL_FORMS.includes(key);

/** What a message uses, itself or through the messages that it names. */
class Uses extends Visitor {
  /** Every value, in the order met. @type {Set<string>} */
  values = new Set();
  /** The values that are written out. @type {Set<string>} */
  shown = new Set();
  /** @type {{ value: string, keys: string[] }[]} */
  choices = [];
  /** @type {Set<string>} */
  named = new Set();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    super();
    this.catalogue = catalogue;
  }

  /** @param {VariableReference} node */
  visitVariableReference({ id }) {
    this.values.add(id.name);
    this.shown.add(id.name);
  }

  /** @param {import('@fluent/syntax').MessageReference} node */
  visitMessageReference({ id }) {
    const message = this.catalogue.get(id.name);
    if (!message) throw new Error(`There is no message ${id.name}.`);
    this.named.add(id.name);
    this.visit(message);
  }

  /** @param {import('@fluent/syntax').SelectExpression} node */
  visitSelectExpression({ selector, variants }) {
    if (!(selector instanceof VariableReference)) throw new Error('A form is chosen by a value alone.');
    const keys = variants.map(({ key }) => (key instanceof NumberLiteral ? key.value : key.name));
    this.values.add(selector.id.name);
    this.choices.push({ value: selector.id.name, keys });
    for (const variant of variants) this.visit(variant);
  }
}

/** @param {Message} message @param {Catalogue} catalogue */
export function usesOf(message, catalogue) {
  const uses = new Uses(catalogue);
  uses.visit(message);
  return uses;
}
