import { buildGame } from './lib/build.mjs';
import { executableOf, fail, run, tool } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

const args = process.argv.slice(2);
const isDev = args.includes('--dev');
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const NO_DISPLAY = 'There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.';

// Said before the minutes of building, and again after them.
if (!hasDisplay) console.warn(NO_DISPLAY);
setUp();
if (!isDev) await buildGame('quick');
if (!hasDisplay) fail(`${NO_DISPLAY}\nRun this again from a desktop session.`);

if (isDev) tool('tauri', ['dev']);
else run(executableOf('quick'), args);
