// The language on show. Whatever reads it is worded again when it changes.
import { Catalogue, type Files } from './catalogue';

const ADDRESSES = import.meta.glob<string>('../../../target/text/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});

const fetched: Partial<Record<string, Promise<Catalogue>>> = {};
let current = $state.raw<Catalogue>();

export function catalogue(): Catalogue {
  if (!current) throw new Error('A text was asked for before its language arrived.');
  return current;
}

export function showCatalogue(loaded: Catalogue): void {
  current = loaded;
}

async function fetchCatalogue(language: string): Promise<Catalogue> {
  const response = await fetch(ADDRESSES[`../../../target/text/${language}.json`] ?? '');
  const files: Files = await response.json();
  return new Catalogue(language, files);
}

/** Fetches each language once, unless that fails. */
export function loadCatalogue(language: string, atHand?: Files): Promise<Catalogue> {
  if (atHand) fetched[language] ??= Promise.resolve(new Catalogue(language, atHand));
  return (fetched[language] ??= fetchCatalogue(language).catch((problem: unknown) => {
    fetched[language] = undefined;
    throw problem;
  }));
}
