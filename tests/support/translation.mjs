// Holds a language's catalogue against the English one.
import { catalogueOf, isPiece, isPluralForm, usesOf } from '../../scripts/lib/catalogue.mjs';

/** @typedef {ReturnType<typeof usesOf>} Uses */

/** @param {Iterable<string>} wanted @param {Iterable<string>} present */
function lacking(wanted, present) {
  const there = new Set(present);
  return [...new Set(wanted)].filter((item) => !there.has(item));
}

/** The words and exact numbers by which `value` chooses a form. @param {Uses} uses @param {string} value */
function casesOf(uses, value) {
  const keys = uses.choices.filter((choice) => choice.value === value).flatMap((choice) => choice.keys);
  return keys.filter((key) => !isPluralForm(key));
}

/** @param {Uses} ours @param {Uses} english */
function valueFaults(ours, english) {
  const lostCases = [...english.values].flatMap((value) => {
    // English spells out some numbers that another language writes in digits.
    if (ours.shown.has(value) && !english.shown.has(value)) return [];
    return lacking(casesOf(english, value), casesOf(ours, value)).map((key) => `[${key}] for $${value}`);
  });
  return [
    ...lacking(ours.values, english.values).map((value) => `is given no $${value}`),
    ...lacking(english.shown, ours.shown).map((value) => `does not show $${value}`),
    ...lostCases.map((lost) => `lacks ${lost}`),
  ];
}

/** A choice that names any plural form but `other` has to name all. @param {Uses} uses @param {string[]} forms */
function pluralFaults({ choices }, forms) {
  return choices.flatMap(({ value, keys }) => {
    const named = keys.filter(isPluralForm);
    if (named.every((form) => form === 'other')) return [];
    return [
      ...lacking(forms, named).map((form) => `lacks [${form}] for $${value}`),
      ...lacking(named, forms).map((form) => `has [${form}], which the language lacks`),
    ];
  });
}

/** @param {Record<string, string>} files */
function placesOf(files) {
  return Object.entries(files).flatMap(([name, source]) =>
    [...catalogueOf({ [name]: source }).keys()]
      .filter((key) => !isPiece(key))
      .map((key) => `${key} in ${name}.ftl`),
  );
}

/**
 * A sentence for each thing that is wrong.
 * @param {string} language
 * @param {Record<string, string>} files
 * @param {Record<string, string>} englishFiles
 */
export function faultsOf(language, files, englishFiles) {
  const [ours, english] = [catalogueOf(files), catalogueOf(englishFiles)];
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const faults = [
    ...lacking(placesOf(englishFiles), placesOf(files)).map((place) => `There is no ${place}.`),
    ...lacking(placesOf(files), placesOf(englishFiles)).map((place) => `English has no ${place}.`),
  ];
  const named = [];
  for (const [key, message] of ours) {
    const original = english.get(key);
    if (isPiece(key) || !original) continue;
    const uses = usesOf(message, ours);
    named.push(...uses.named);
    const found = new Set([...valueFaults(uses, usesOf(original, english)), ...pluralFaults(uses, forms)]);
    faults.push(...[...found].map((fault) => `${key} ${fault}.`));
  }
  return [
    ...faults,
    ...lacking([...ours.keys()].filter(isPiece), named).map((key) => `Nothing uses ${key}.`),
  ];
}
