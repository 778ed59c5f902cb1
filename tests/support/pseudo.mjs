// A language that is English with every vowel doubled and accented: over a third longer, and plain to tell apart.
import { TextElement, Transformer, parse, serialize } from '@fluent/syntax';
import { pageFiles } from '../../scripts/lib/page-text.mjs';

/** With this tag, dates and lists come in another script than English. */
export const PSEUDO = 'uk';

class Stretch extends Transformer {
  visitTextElement({ value }) {
    return new TextElement(value.replace(/[aeiouy]/gi, (vowel) => `${vowel}\u0301`.normalize().repeat(2)));
  }
}

export const pseudoFiles = Object.fromEntries(
  Object.entries(pageFiles('en')).map(([name, source]) => [
    name,
    serialize(new Stretch().visit(parse(source))),
  ]),
);

/** Runs in the page: every word that can be seen or heard, and has a plain vowel. */
export function englishWords() {
  // Code, and what a player or a package supplied.
  const foreign = 'code, bdi, textarea, option[lang], pre, script, style';
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(foreign)) texts.push(walker.currentNode.data);
  for (const name of ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder'])
    texts.push(...[...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  // Within a sentence, a player's name stands between isolating marks.
  const words = texts.flatMap((text) => text.replace(/\u2068.*?\u2069/g, '').match(/\p{L}{2,}/gu) ?? []);
  return [...new Set(words.filter((word) => /[aeiouy]/i.test(word)))];
}
