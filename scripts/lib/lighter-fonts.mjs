import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './run.mjs';

/** Where the styles and each `index.html` find them. */
const FOLDER = join(root, 'target/fonts');
/** The weights that the styles ask of each typeface. Any other is drawn as the nearest. */
const WEIGHTS = { inter: { min: 400, max: 700 }, fraunces: 600 };
/** Those that a browser applies by itself, and `tabular-nums`. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'mark', 'mkmk', 'rvrn', 'tnum'];
/** The files hold Latin letters and signs, which all come before this code point. */
const EVERY_CHARACTER = String.fromCodePoint(...Array(0x3000).keys());

/** The `unicode-range` of the faces that every screen needs. */
function plainCharacters() {
  const styles = readFileSync(join(root, 'ui/src/styles/fonts.css'), 'utf8');
  const ranges = [...styles.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, first = '', last = first]) =>
    EVERY_CHARACTER.slice(parseInt(first, 16), parseInt(last, 16) + 1),
  );
  return ranges.join('');
}

/**
 * Takes the other weights and features out of the typefaces, and makes of each a plain copy without
 * accented letters. Together that spares a first visit 50 kB.
 * @type {import('vite').Plugin}
 */
export const lighterFonts = {
  name: 'lighter-fonts',
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true });
    for (const [family, wght] of Object.entries(WEIGHTS)) {
      const source = `node_modules/@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
      const kept = { variationAxes: { wght }, keepFeatures: FEATURES };
      for (const [name, characters] of Object.entries({ plain: plainCharacters(), latin: EVERY_CHARACTER })) {
        const font = await subsetFont(readFileSync(join(root, source)), characters, kept);
        writeFileSync(join(FOLDER, `${family}-${name}.woff2`), font);
      }
    }
  },
};
