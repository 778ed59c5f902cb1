// Builds the web app: the core as WebAssembly, the page, and the service worker that stores them.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, root, run } from './run.mjs';
import { WEB_TARGET as TARGET } from './targets.mjs';

export const SITE = join(root, 'target/web');
const SOURCE = join(root, 'ui/web');

/** @param {string | Buffer} contents */
const hashOf = (contents) => `sha256-${createHash('sha256').update(contents).digest('base64')}`;

function addTarget() {
  const isThere = () =>
    existsSync(output('rustc', ['--print', 'target-libdir', '--target', TARGET])?.trim() ?? '');
  if (isThere()) return;
  console.log(`Adding Rust's ${TARGET} target`);
  output('rustup', ['target', 'add', TARGET]);
  if (!isThere()) fail(`Rust lacks its WebAssembly target. Run:\n  rustup target add ${TARGET}`);
}

/** Leaves the modules and their bindings in target/wasm, where package.json finds `#core` and `#checker`. */
export function buildModule() {
  addTarget();
  const names = ['hanoi-wasm', 'hanoi-wasm-checker'];
  const packages = names.map((name) => `--package=${name}`);
  run('cargo', ['build', '--locked', ...packages, '--profile=small', `--target=${TARGET}`]);
  for (const name of names) {
    const module = `target/${TARGET}/small/${name.replaceAll('-', '_')}.wasm`;
    run('cargo', ['run', '--locked', '--package', 'hanoi-bindings', '--', module, 'target/wasm']);
  }
}

/**
 * For the content security policy. A browser hashes an element's text with its line ends mended.
 * @param {string} html
 * @param {'script' | 'style'} tag
 */
function inlineHash(html, tag) {
  const text = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(html)?.[1] ?? '';
  return `'${hashOf(text.replaceAll('\r\n', '\n'))}'`;
}

/**
 * In a file of their own, the styles would share the line with the core, and hold up the first paint.
 * @type {import('vite').Plugin}
 */
const inlineStyles = {
  name: 'inline-styles',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
      if (sheet?.type !== 'asset') throw new Error('The build made no style sheet.');
      Reflect.deleteProperty(bundle, sheet.fileName);
      const styles = String(sheet.source).replaceAll('url(./', 'url(./assets/');
      const page = html.replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`);
      return page
        .replace('INLINE_SCRIPT_HASH', inlineHash(page, 'script'))
        .replace('INLINE_STYLE_HASH', inlineHash(page, 'style'));
    },
  },
};

/**
 * The board runs only after the first screen. Asked for then, it would leave a slow line idle while the game starts.
 * @type {import('vite').Plugin}
 */
const preloadBoard = {
  name: 'preload-board',
  transformIndexHtml(_, { bundle = {}, chunk: entry }) {
    const board = Object.values(bundle).find(({ name }) => name === 'board');
    if (board?.type !== 'chunk') throw new Error('The build made no script for the board.');
    return [board.fileName, ...board.imports]
      .filter((file) => file !== entry?.fileName)
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: `./${file}` },
        injectTo: 'head',
      }));
  },
};

/**
 * The worker stores all that the folder holds by now.
 * @param {string} folder
 */
async function addWorker(folder) {
  const [{ build }, { getManifest }] = await Promise.all([import('vite'), import('workbox-build')]);
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**'],
    // Every file has a revision, and so is downloaded past the browser's cache, which may hold a bad copy.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) => ({
          ...entry,
          integrity: hashOf(readFileSync(join(folder, entry.url))),
        })),
      }),
    ],
  });
  // It warns of a file that is too large, and leaves it out.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  await build({
    configFile: false,
    root: SOURCE,
    logLevel: 'warn',
    define: { 'self.__WB_MANIFEST': JSON.stringify(manifestEntries) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(SOURCE, 'worker.ts'),
        output: { entryFileNames: 'worker.js', format: 'iife' },
      },
    },
  });
}

/**
 * Needs the module. `overrides` are merged into Vite's settings.
 * @param {string} folder
 * @param {import('vite').InlineConfig} overrides
 */
export async function buildSite(folder = SITE, overrides = {}) {
  const { build, defaultClientConditions, mergeConfig } = await import('vite');
  const { wordsBeforeThePage, writeManifests } = await import('./site-words.mjs');
  const usual = {
    configFile: join(root, 'vite.config.mjs'),
    root: SOURCE,
    base: './',
    logLevel: 'warn',
    plugins: [wordsBeforeThePage, preloadBoard, inlineStyles],
    resolve: { conditions: ['hanoi-web', ...defaultClientConditions] },
    build: {
      outDir: folder,
      emptyOutDir: true,
      cssCodeSplit: false,
      target: ['firefox121'],
      rolldownOptions: { output: { assetFileNames: 'assets/[name]-[hash][extname]' } },
    },
  };
  await build(mergeConfig(usual, overrides));
  writeManifests(SOURCE, folder);
  await addWorker(folder);
  // For the Linux packages' store listing, which can only link to pictures.
  cpSync(join(root, 'docs/images'), join(folder, 'pictures'), { recursive: true });
}
