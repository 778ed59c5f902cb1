// The words that are shown outside the page, or before it runs.
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { OUTSIDE, readFiles } from './catalogue.mjs';

/** Gives a function that words a key. `$cause` is left for the shell to fill in. @param {string} language */
export function outsideWords(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(readFiles(language)[OUTSIDE] ?? ''));
  return (/** @type {string} */ key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`languages/${language}/${OUTSIDE}.ftl has no ${key}.`);
    return bundle.formatPattern(pattern, { cause: '{ $cause }' });
  };
}
