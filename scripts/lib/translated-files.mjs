// The committed files that take their words from the catalogue: the shell's, and the installers'.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueTypes } from './catalogue-types.mjs';
import { ENGLISH, languages } from './catalogue.mjs';
import { outsideWords } from './outside-words.mjs';
import { root } from './run.mjs';

const DESKTOP_ENTRY = 'src-tauri/linux/tower-of-hanoi.desktop';
const METAINFO = 'src-tauri/linux/games.hanoi.tower.metainfo.xml';
const SHELL_KEYS = [
  'app-name',
  'shell-openFile',
  'shell-saveFile',
  'shell-failedStart',
  'shell-noPage',
  'shell-keepsCrashing',
  'start-failedInApp',
];

/** @typedef {{ tag: string, word: (key: string) => string }} Language */

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');
/** @param {string} text */
const xml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
/** For Linux and Android: without a region or script, a name serves every variant, as the game does. */
const primary = (/** @type {string} */ tag) => tag.replace(/-.*/, '');
/** The one language that shares its first part with another. Linux names it by regions, and Android by its script. */
const TRADITIONAL = { tag: 'zh-Hant', linux: ['zh_TW', 'zh_HK'], android: 'b+zh+Hant' };

/** Each with its name on Linux as its tag. @param {Language[]} all */
function onLinux(all) {
  return all.flatMap(({ tag, word }) =>
    (tag === TRADITIONAL.tag ? TRADITIONAL.linux : [primary(tag)]).map((name) => ({ tag: name, word })),
  );
}

/** @param {Language[]} all */
function shellWords(all) {
  const entries = all.map(({ tag, word }) => [
    tag,
    Object.fromEntries(SHELL_KEYS.map((key) => [key, word(key)])),
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}

/** Only the lines that hold words are written again. @param {Language[]} all */
function desktopEntry(all) {
  const fields = { Name: 'app-name', Comment: 'app-summary', Keywords: 'app-keywords' };
  let text = read(DESKTOP_ENTRY);
  for (const [field, key] of Object.entries(fields)) {
    const lines = all.map(({ tag, word }) => `${field}${tag === ENGLISH ? '' : `[${tag}]`}=${word(key)}\n`);
    text = text.replace(new RegExp(`(^${field}\\b.*\\n)+`, 'm'), () => lines.join(''));
  }
  return text;
}

/** The same. @param {Language[]} all */
function metainfo(all) {
  /** @type {(indent: string, element: string, texts: (word: Language['word']) => string[]) => string} */
  const lines = (indent, element, texts) =>
    all
      .flatMap(({ tag, word }) => {
        const lang = tag === ENGLISH ? '' : ` xml:lang="${tag}"`;
        return texts(word).map((text) => `${indent}<${element}${lang}>${xml(text)}</${element}>\n`);
      })
      .join('');
  const paragraphs = ['app-description', 'app-features'].map((key) =>
    lines('    ', 'p', (word) => [word(key)]),
  );
  const keywords = lines('    ', 'keyword', (word) => word('app-keywords').split(';').filter(Boolean));
  return read(METAINFO)
    .replace(/(^ {2}<name.*\n)+/m, () => lines('  ', 'name', (word) => [word('app-name')]))
    .replace(/(^ {2}<summary.*\n)+/m, () => lines('  ', 'summary', (word) => [word('app-tagline')]))
    .replace(/(?<=^ {2}<description>\n).*?(?=^ {2}<\/description>)/ms, () => paragraphs.join(''))
    .replace(/(^ {4}<keyword.*\n)+/m, () => keywords);
}

/** @param {Language} language @returns {[string, string]} */
function androidStrings({ tag, word }) {
  const qualifier = tag === TRADITIONAL.tag ? TRADITIONAL.android : primary(tag);
  const folder = tag === ENGLISH ? 'values' : `values-${qualifier}`;
  const strings = ['app_name', 'main_activity_title'].map(
    (name) => `    <string name="${name}">"${xml(word('app-name'))}"</string>\n`,
  );
  return [
    `src-tauri/gen/android/app/src/main/res/${folder}/strings.xml`,
    `<resources>\n${strings.join('')}</resources>\n`,
  ];
}

/** macOS packs these too. @param {Language} language @returns {[string, string]} */
function appleStrings({ tag, word }) {
  const strings = ['CFBundleDisplayName', 'CFBundleName'].map((name) => `${name} = "${word('app-name')}";\n`);
  return [`src-tauri/ios/${tag}.lproj/InfoPlist.strings`, strings.join('')];
}

/** What each should hold, by its path. @returns {Record<string, string>} */
export function translatedFiles() {
  const all = languages().map((tag) => ({ tag, word: outsideWords(tag) }));
  return {
    'ui/src/text/messages.ts': catalogueTypes(),
    'src-tauri/src/words.json': shellWords(all),
    [DESKTOP_ENTRY]: desktopEntry(onLinux(all)),
    [METAINFO]: metainfo(onLinux(all)),
    ...Object.fromEntries([...all.map(androidStrings), ...all.map(appleStrings)]),
  };
}
