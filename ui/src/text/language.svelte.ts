// The language on show. Whatever reads it is worded again when it changes.
import { Catalogue, type Files } from './catalogue';
import { LANGUAGE_NAMES } from './messages';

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

const primary = (tag: string) => tag.split('-')[0]?.toLowerCase();

/** The first of a device's languages that the game has in any variant, or else English. */
export function closestLanguage(wanted: readonly string[]): string {
  const ours = Object.keys(LANGUAGE_NAMES);
  return wanted.flatMap((tag) => ours.filter((each) => primary(each) === primary(tag)))[0] ?? 'en';
}
