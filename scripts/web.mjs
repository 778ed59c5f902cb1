// Builds the web app and serves it on this machine.
import { setUp } from './lib/setup.mjs';
import { SITE, buildModule, buildSite } from './lib/site.mjs';

/** A browser keeps progress by address, port included. The next free one is used if it is taken. */
const PORT = 1421;

setUp();
buildModule();
await buildSite();
const { preview } = await import('vite');
const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: SITE },
  preview: { port: PORT },
});
console.log(`\nPlay at ${server.resolvedUrls?.local[0]}\nCtrl+C stops the server.`);
