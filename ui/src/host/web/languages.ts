import type { Languages } from '../host';

/** Only a hint: it lets the right language be fetched while the saved settings are still being read. */
const KEY = 'hanoi-language';

function lastShown(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    // The browser lets the site store nothing.
    return undefined;
  }
}

function noteShown(language: string): void {
  const manifest = language === 'en' ? 'manifest.webmanifest' : `manifest-${language}.webmanifest`;
  const link = document.querySelector('link[rel="manifest"]');
  if (link?.getAttribute('href') !== manifest) link?.setAttribute('href', manifest);
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The next visit guesses the device's.
  }
}

export const languages: Languages = { ofDevice: navigator.languages, lastShown: lastShown(), noteShown };
