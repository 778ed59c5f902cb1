// A variable typeface carries every weight. This keeps those in use, in one file for each script.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './run.mjs';

/** Where the styles and each `index.html` find them. */
const FOLDER = join(root, 'target/fonts');
/** The weights that the styles ask of each typeface. Any other is drawn as the nearest.
 * @type {Record<string, number | { min: number, max: number }>} */
const WEIGHTS = { inter: { min: 400, max: 700 }, fraunces: 600, literata: 600 };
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
 * Makes the files that fonts.css names, without the typefaces' other weights and features. With a plain
 * face that has no accented letters, that spares a first visit in English 50 kB.
 * @type {import('vite').Plugin}
 */
export const lighterFonts = {
  name: 'lighter-fonts',
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true });
    const styles = readFileSync(join(root, 'ui/src/styles/fonts.css'), 'utf8');
    const faces = styles.matchAll(/fonts\/(\w+)-(\w+)\.woff2.*?unicode-range:(.*?);/gs);
    for (const [, family = '', face, range = ''] of faces) {
      const script = face === 'plain' ? 'latin' : face;
      const source = `node_modules/@fontsource-variable/${family}/files/${family}-${script}-wght-normal.woff2`;
      const kept = { variationAxes: { wght: WEIGHTS[family] ?? 400 }, keepFeatures: FEATURES };
      const font = await subsetFont(readFileSync(join(root, source)), charactersOf(range), kept);
      writeFileSync(join(FOLDER, `${family}-${face}.woff2`), font);
    }
  },
};
