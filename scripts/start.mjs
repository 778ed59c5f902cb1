import { buildGame } from './lib/build.mjs';
import { executableOf, fail, run, tool } from './lib/run.mjs';
import { setUp } from './lib/setup.mjs';

const args = process.argv.slice(2);
const isDev = args.includes('--dev');
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const NO_DISPLAY = 'There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.';

if (isDev) {
  if (!hasDisplay) fail(NO_DISPLAY);
  setUp('window');
  tool('tauri', ['dev']);
} else if (hasDisplay) {
  setUp('window');
  await buildGame('quick');
  run(executableOf('quick'), args);
} else {
  console.log(`${NO_DISPLAY}\nThe game will be served to a browser instead.`);
  await import('./web.mjs');
}
