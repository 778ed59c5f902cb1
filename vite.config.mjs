import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { siteUrl } from './scripts/lib/address.mjs';
import { lighterFonts } from './scripts/lib/lighter-fonts.mjs';
import { pageText } from './scripts/lib/page-text.mjs';
import { staticIcons } from './scripts/lib/static-icons.mjs';

export default defineConfig({
  root: 'ui',
  plugins: [staticIcons, lighterFonts, pageText, svelte({ configFile: false })],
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
      // The shell finds a language by its name, and hands it to the page before that can ask.
      output: {
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.json') ? 'text/[name].json' : 'assets/[name]-[hash][extname]',
      },
    },
    modulePreload: { polyfill: false },
  },
});
