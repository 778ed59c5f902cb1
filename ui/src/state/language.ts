// Which language is shown: the one chosen in Settings, or else the device's.
import { host } from '../host';
import { t } from '../text';
import { loadCatalogue, showCatalogue } from '../text/language.svelte';

let wanted: string | undefined;

function load(language: string) {
  return loadCatalogue(language, host.languages.atHand?.[language]);
}

/** Begins to fetch the language that the saved settings will most likely ask for. */
export function expectLanguage(): void {
  // If it fails and is the right one, `showLanguage` reports that.
  load(host.languages.expected).catch(() => undefined);
}

/** `null` is the device's. It rejects if the language cannot be fetched, and the one on show stays. */
export async function showLanguage(chosen: string | null): Promise<void> {
  const language = chosen ?? host.languages.ofDevice();
  wanted = language;
  const catalogue = await load(language);
  if (wanted !== language) return;
  showCatalogue(catalogue);
  Object.assign(document.documentElement, { lang: language, dir: catalogue.direction });
  document.title = t('home-title');
  host.languages.noteShown?.(language);
}
