import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { siteUrl } from './scripts/lib/address.mjs';
import { lighterFonts } from './scripts/lib/lighter-fonts.mjs';
import { pageText } from './scripts/lib/page-text.mjs';

export default defineConfig({
  root: 'ui',
  plugins: [lighterFonts, pageText, svelte({ configFile: false })],
  define: { SITE_URL: JSON.stringify(siteUrl()) },
  clearScreen: false,
  server: { port: 1420, strictPort: true, host: process.env.TAURI_DEV_HOST },
  build: {
    // The minimum system versions in src-tauri/tauri.*conf.json follow from these.
    target: ['safari16.4', 'chrome111'],
    // The content security policy admits no data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        // One script for each stage of a launch, however many modes load in it.
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'], priority: 2 },
            { name: 'board', test: /\/(Play\.svelte|modes\/\w+\/board\.ts)$/, priority: 1 },
            { name: 'screens', test: /\/(Routed\.svelte|modes\/\w+\/pages\.ts)$/ },
          ],
        },
        // The shell finds a language by its name, and hands it to the page before that can ask.
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.json') ? 'text/[name].json' : 'assets/[name]-[hash][extname]',
      },
    },
    modulePreload: { polyfill: false },
  },
});
