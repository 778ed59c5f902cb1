// A variable typeface carries every weight. This keeps those in use, in one file for each script.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './run.mjs';

/** Where the styles and each `index.html` find them. */
const FOLDER = join(root, 'target/fonts');
/** A face is fetched when one of its characters is shown. Other scripts are drawn in the system's typefaces. */
const RANGES = {
  cyrillic: 'U+400-45F, U+490-491, U+2116',
  vietnamese: 'U+102-103, U+110-111, U+128-129, U+168-169, U+1A0-1A1, U+1AF-1B0, U+1EA0-1EF9',
  latin:
    'U+A1-FF, U+131, U+152-153, U+2BB-2BC, U+2C6, U+2DA, U+2DC, U+2000-205F, U+20AC, U+2122, U+2191, U+2193, U+2215',
  plain: 'U+20-7E, U+A0, U+B7, U+D7, U+2009, U+2013, U+2019, U+201C-201D, U+2026, U+202F, U+2060, U+2212',
};
/** A weight that is not kept is drawn as the nearest. Where two ranges overlap, the later face is used. */
const TYPEFACES = /** @type {const} */ ([
  { family: 'Fraunces', wght: 600, faces: ['vietnamese', 'latin', 'plain'] },
  { family: 'Literata', wght: 600, faces: ['cyrillic'] },
  { family: 'Inter', wght: { min: 400, max: 700 }, faces: ['cyrillic', 'vietnamese', 'latin', 'plain'] },
]);
/** Those that a browser applies by itself, and `tabular-nums`. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'mark', 'mkmk', 'rvrn', 'tnum'];

/** @param {string} range A `unicode-range`. */
function charactersOf(range) {
  return [...range.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .map(([, first = '', last = first]) => ({ from: parseInt(first, 16), to: parseInt(last, 16) }))
    .flatMap(({ from, to }) =>
      Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at)),
    )
    .join('');
}

/**
 * Makes each face and their style sheet, without the typefaces' other weights and features. With a plain
 * face that has no accented letters, that spares a first visit in English 50 kB.
 * @type {import('vite').Plugin}
 */
export const lighterFonts = {
  name: 'lighter-fonts',
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true });
    let styles = '';
    for (const { family, wght, faces } of TYPEFACES) {
      for (const face of faces) {
        const [name, script] = [family.toLowerCase(), face === 'plain' ? 'latin' : face];
        const source = `node_modules/@fontsource-variable/${name}/files/${name}-${script}-wght-normal.woff2`;
        const kept = { variationAxes: { wght }, keepFeatures: FEATURES };
        const font = await subsetFont(readFileSync(join(root, source)), charactersOf(RANGES[face]), kept);
        writeFileSync(join(FOLDER, `${name}-${face}.woff2`), font);
        styles += `@font-face {
          font-family: ${family};
          font-weight: 100 900;
          font-display: ${face === 'plain' ? 'auto' : 'swap'};
          src: url('./${name}-${face}.woff2') format('woff2');
          unicode-range: ${RANGES[face]};
        }`;
      }
    }
    writeFileSync(join(FOLDER, 'faces.css'), styles);
  },
};
