// A private desktop for the real executable: a display, a window manager and a session bus.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from './until.mjs';

async function firstLine(stream) {
  return String((await once(stream, 'data'))[0]).trim();
}

/** Points this process's environment at it, and gives the function that closes it. The screen's pixels can be read from a file in `screenFolder`. */
export async function startDesktop({ screenFolder } = {}) {
  const display = spawn(
    'Xvfb',
    [
      '-displayfd',
      '3',
      '-screen',
      '0',
      '1920x1200x24',
      '-nolisten',
      'tcp',
      // A server resets when its last client leaves, and drops any that is still connecting.
      '-noreset',
      ...(screenFolder ? ['-fbdir', screenFolder] : []),
    ],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  delete process.env.WAYLAND_DISPLAY;
  process.env.DISPLAY = `:${await firstLine(display.stdio[3])}`;
  process.env.NO_AT_BRIDGE = '1';
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus.stdout);
  const manager = spawn('openbox', { stdio: 'ignore' });
  await until(() => xdotool('get_num_desktops'), 'the window manager');
  return () => {
    for (const child of [manager, bus, display]) child.kill();
  };
}

export function xdotool(...args) {
  try {
    return execFileSync('xdotool', args.map(String), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
    }).trim();
  } catch (error) {
    // A search walks every window, and fails if any of them closes meanwhile.
    if (args[0] === 'search' && error.stderr?.includes('BadWindow')) return xdotool(...args);
    throw error;
  }
}

export function clipboard() {
  return execFileSync('xclip', ['-o', '-selection', 'clipboard'], { encoding: 'utf8' });
}

function fileDialog() {
  return xdotool('search', '--onlyvisible', '--name', '^(Open|Save) File$');
}

function hasClosed() {
  try {
    return !fileDialog();
  } catch {
    return true;
  }
}

/** Types a path into the system's file dialog, as a player would. */
export async function chooseFile(path) {
  const dialog = await until(fileDialog, 'the file dialog');
  execFileSync('xclip', ['-selection', 'clipboard'], { input: '', stdio: ['pipe', 'ignore', 'ignore'] });
  await until(() => {
    xdotool('windowactivate', '--sync', dialog, 'key', 'ctrl+l', 'ctrl+a', 'type', path);
    xdotool('key', 'ctrl+a', 'ctrl+c');
    return clipboard() === path;
  }, 'the path to be typed');
  // The button wakes some time after the typing. Unlike Enter, its shortcut means nothing to the game behind it.
  const accept = xdotool('getwindowname', dialog) === 'Open File' ? 'alt+o' : 'alt+s';
  // The arrow closes the list of completions, which would take the shortcut.
  await until(() => (xdotool('key', 'ctrl+Right', accept), hasClosed()), 'the file dialog to close');
}

/** The dialog's own key for the home folder is surer than typing a folder's path. */
export async function chooseAllFilesAtHome() {
  const dialog = await until(fileDialog, 'the file dialog');
  let tries = 0;
  await until(() => {
    if (hasClosed()) return true;
    // Going there empties the list for a moment.
    if (tries++ % 8 === 0) xdotool('windowactivate', '--sync', dialog, 'key', 'alt+Home');
    else xdotool('mousemove', '--window', dialog, '400', '400', 'click', '1', 'key', 'ctrl+a', 'alt+o');
    return false;
  }, 'the file dialog to close');
}
