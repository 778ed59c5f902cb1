import subsetFont from 'subset-font';

/** The weights that the styles ask of each typeface. Any other is drawn as the nearest. */
const WEIGHTS = { inter: { min: 400, max: 700 }, fraunces: 600 };
/** Those that a browser applies by itself, and `tabular-nums`. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'mark', 'mkmk', 'rvrn', 'tnum'];
/** The files hold Latin letters and signs, which all come before this code point. */
const EVERY_CHARACTER = String.fromCodePoint(...Array(0x3000).keys());

/**
 * Takes the other weights and features out of the typefaces, which spares a first visit 35 kB.
 * @type {import('vite').Plugin}
 */
export const lighterFonts = {
  name: 'lighter-fonts',
  async generateBundle(_, bundle) {
    for (const [family, wght] of Object.entries(WEIGHTS)) {
      const font = Object.values(bundle).find(({ fileName }) => fileName.includes(`/${family}-`));
      if (font?.type !== 'asset') throw new Error(`The build has no ${family}.`);
      const kept = { variationAxes: { wght }, keepFeatures: FEATURES };
      font.source = await subsetFont(Buffer.from(font.source), EVERY_CHARACTER, kept);
    }
  },
};
