// Drags files from a window of another program, as from a file manager.
import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { xdotool } from './desktop.mjs';
import { until } from './until.mjs';

/** Orca brings these bindings with it. */
const SOURCE = `
import sys, gi
gi.require_versions({'Gtk': '3.0', 'Gdk': '3.0'})
from gi.repository import Gdk, Gtk
window, button = Gtk.Window(title='Files to drag'), Gtk.Button(label='Files')
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
button.connect('drag-data-get', lambda _, __, data, *___: (data.set_uris(sys.argv[1:]), print('asked', flush=True)))
button.connect('drag-end', Gtk.main_quit)
window.add(button)
window.set_keep_above(True)
window.show_all()
Gtk.main()
`;

export async function dropFiles(target, paths) {
  const source = spawn('/usr/bin/python3', ['-c', SOURCE, ...paths.map((path) => pathToFileURL(path).href)]);
  let wasAsked = false;
  source.stdout.on('data', () => (wasAsked = true));
  try {
    const window = await until(
      () => xdotool('search', '--onlyvisible', '--name', '^Files to drag$'),
      'the files',
    );
    xdotool(
      'windowactivate',
      '--sync',
      window,
      'mousemove',
      '--window',
      window,
      '20',
      '20',
      'mousedown',
      '1',
    );
    let wiggle = 0;
    await until(() => {
      xdotool('mousemove', '--window', target, String(60 + (wiggle++ % 20)), '200');
      return wasAsked && wiggle > 5;
    }, 'the game to ask what is dragged');
    xdotool('mouseup', '1');
    await until(() => source.exitCode !== null, 'the drag to end');
  } finally {
    xdotool('mouseup', '1');
    source.kill();
  }
}
