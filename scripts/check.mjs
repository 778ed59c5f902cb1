import { check } from './lib/check.mjs';
import { setUp } from './lib/setup.mjs';

setUp();
await check();
