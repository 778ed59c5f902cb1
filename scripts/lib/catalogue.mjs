// Reads the English catalogue, and gives the TypeScript that types its keys and values.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Junk, Message, NumberLiteral, VariableReference, Visitor, parse } from '@fluent/syntax';
import { root } from './run.mjs';

const FOLDER = join(root, 'ui/src/text/en');
export const TYPES_PATH = join(root, 'ui/src/text/messages.ts');
const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Every message by its key, pieces included. Throws on one that is malformed or repeated. */
export function readCatalogue() {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const name of readdirSync(FOLDER).sort()) {
    for (const entry of parse(readFileSync(join(FOLDER, name), 'utf8'), {}).body) {
      if (entry instanceof Junk) throw new Error(`${name} has a malformed message:\n${entry.content}`);
      if (!(entry instanceof Message)) continue;
      if (messages.has(entry.id.name)) throw new Error(`${name} repeats ${entry.id.name}.`);
      messages.set(entry.id.name, entry);
    }
  }
  return messages;
}

/** Collects the type of each value that a message uses, itself or through its pieces. */
class Values extends Visitor {
  /** @type {Map<string, string>} */
  types = new Map();

  /** @param {Map<string, Message>} messages */
  constructor(messages) {
    super();
    this.messages = messages;
  }

  /** @param {VariableReference} node */
  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, 'string | number');
  }

  /** @param {import('@fluent/syntax').MessageReference} node */
  visitMessageReference({ id }) {
    const piece = this.messages.get(id.name);
    if (!piece) throw new Error(`There is no message ${id.name}.`);
    this.visit(piece);
  }

  /** @param {import('@fluent/syntax').SelectExpression} node */
  visitSelectExpression(node) {
    const words = node.variants.flatMap(({ key }) =>
      key instanceof NumberLiteral || PLURAL_FORMS.includes(key.name) ? [] : [`'${key.name}'`],
    );
    if (node.selector instanceof VariableReference)
      this.types.set(node.selector.id.name, words.join(' | ') || 'number');
    this.genericVisit(node);
  }
}

export function catalogueTypes() {
  const messages = readCatalogue();
  const lines = [...messages]
    .filter(([key]) => !key.startsWith('piece-'))
    .map(([key, message]) => {
      const values = new Values(messages);
      values.visit(message);
      const fields = [...values.types].map(([name, type]) => `${name}: ${type}`).join('; ');
      return `  '${key}': ${fields ? `{ ${fields} }` : 'object'};\n`;
    });
  const heading = '// Generated from text/en by `npm run types`. Do not edit.\n';
  return `${heading}\nexport interface Messages {\n${lines.join('')}}\n`;
}
