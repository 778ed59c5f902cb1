import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The page's folders, highest first. Each imports only from the rows below its own. */
const LAYERS = [
  ['screens'],
  ['modes'],
  ['parts'],
  ['state', 'board'],
  ['text', 'platform'],
  ['host'],
  ['backend'],
];

/** The board is given everything as props, and asks the world for nothing. */
const ALSO_CLOSED = { board: ['platform', 'host'], text: ['host'] };

/** Static and dynamic imports alike, of any path that matches. */
function forbidImports(...bans) {
  const kinds = ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)';
  return [
    'error',
    ...bans.map(({ path, message }) => ({ selector: `${kinds} > Literal[value=${path}]`, message })),
  ];
}

const PLATFORM = { path: /^(@tauri-apps|#|idb)/, message: 'Only host/ knows what the page runs in.' };
const INSIDE_HOST = { path: /\/host\//, message: 'Import host/ as a whole.' };

function layerRules(folder, height) {
  const above = LAYERS.slice(0, height + 1)
    .flat()
    .filter((other) => other !== folder);
  const closed = [...above, ...(ALSO_CLOSED[folder] ?? []), 'App', 'main'];
  const upwards = {
    path: new RegExp(`\\.\\./(${closed.join('|')})\\b`),
    message: `${folder}/ may not import that: see the layers in docs/architecture.md.`,
  };
  const bans = folder === 'host' ? [upwards] : [upwards, PLATFORM, INSIDE_HOST];
  return {
    files: [`ui/src/${folder}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-syntax': forbidImports(...bans) },
  };
}

export default defineConfig(
  globalIgnores([
    'target',
    'ui/dist',
    'src-tauri/gen',
    'ui/src/backend/{types,checker}.ts',
    'ui/src/text/messages.ts',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['ui/src/**/*.{ts,svelte}'],
    ignores: ['ui/src/host/**'],
    rules: {
      'no-restricted-syntax': forbidImports(PLATFORM, INSIDE_HOST),
      'no-restricted-globals': ['error', 'localStorage', 'sessionStorage', 'indexedDB', 'navigator'],
    },
  },
  LAYERS.flatMap((row, height) => row.map((folder) => layerRules(folder, height))),
);
