import { closestLanguage } from '#core';
import type { Languages } from '../host';

/** The script in index.html reads it, to guess the language before the saved settings are known. */
const KEY = 'hanoi-language';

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

export const languages: Languages = {
  ofDevice: () => closestLanguage([...navigator.languages]),
  expected: document.documentElement.lang,
  noteShown,
};
