import { buildGame } from './lib/build.mjs';
import { setUp } from './lib/setup.mjs';

setUp('window');
await buildGame();
