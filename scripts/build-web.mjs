import { setUp } from './lib/setup.mjs';
import { SITE, buildModule, buildSite } from './lib/site.mjs';

setUp();
buildModule();
await buildSite();
console.log(`The site is in ${SITE}`);
