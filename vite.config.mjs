import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { siteUrl } from './scripts/lib/address.mjs';
import { lighterFonts } from './scripts/lib/lighter-fonts.mjs';
import { staticIcons } from './scripts/lib/static-icons.mjs';

export default defineConfig({
  root: 'ui',
  plugins: [staticIcons, lighterFonts, svelte({ configFile: false })],
  define: { SITE_URL: JSON.stringify(siteUrl()) },
  clearScreen: false,
  server: { port: 1420, strictPort: true, host: process.env.TAURI_DEV_HOST },
  build: {
    // The minimum system versions in src-tauri/tauri.*conf.json follow from these.
    target: ['safari16.4', 'chrome111'],
    // The content security policy admits no data: address.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
    modulePreload: { polyfill: false },
  },
});
