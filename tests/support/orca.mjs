// Linux's screen reader on the private desktop, mute, with what it would say written to a file.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from './app.mjs';
import { until } from './until.mjs';

/** What an app needs in its environment to be heard. */
export const AUDIBLE = { NO_AT_BRIDGE: '0' };

/** Gives a function that lists every utterance so far. */
export async function startOrca() {
  const folder = scratch();
  const log = join(folder, 'speech.log');
  writeFileSync(
    join(folder, 'orca-customizations.py'),
    `import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, 'a', buffering=1)
`,
  );
  // Orca will not start beside another, such as a developer's own on the real desktop.
  writeFileSync(join(folder, 'pgrep'), '#!/bin/sh\n', { mode: 0o755 });
  const orca = spawn('orca', ['--user-prefs', folder], {
    stdio: 'ignore',
    env: {
      ...process.env,
      // It finds no speech server, and changes no desktop setting.
      SPEECHD_ADDRESS: `unix_socket:${join(folder, 'none')}`,
      SPEECHD_CMD: '/bin/false',
      GSETTINGS_BACKEND: 'memory',
      PATH: `${folder}:${process.env.PATH}`,
    },
  });
  onTestFinished(() => orca.kill('SIGKILL'));
  const spoken = () =>
    [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?[{(N]/g)].map(
      ([, words]) => words.trim(),
    );
  await until(() => spoken().length > 0, 'Orca');
  return spoken;
}

const READ_EVERY_TEXT = `import gi, sys
gi.require_version('Atspi', '2.0')
from gi.repository import Atspi

def read(node):
    if 'Text' in node.get_interfaces():
        text = Atspi.Text.get_text(node, 0, -1)
        for offset in range(len(text)):
            _, _, end = Atspi.Text.get_attribute_run(node, offset, True)
            assert end <= len(text), f'a run overshoots {text!r}'
        print(text)
    for index in range(node.get_child_count()):
        read(node.get_child_at_index(index))

desktop = Atspi.get_desktop(0)
apps = map(desktop.get_child_at_index, range(desktop.get_child_count()))
read(next(app for app in apps if app.get_process_id() == int(sys.argv[1])))
`;

/** Asks about every character in an app, as Orca does from version 47, and gives the text.
 * Throws if a run of characters ends past its text: that crashes WebKitGTK, unless the text is held as Latin-1. */
export function readEveryText({ pid }) {
  return execFileSync('/usr/bin/python3', ['-c', READ_EVERY_TEXT, pid], { encoding: 'utf8', stdio: 'pipe' });
}
