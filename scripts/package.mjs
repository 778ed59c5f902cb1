// Makes installers: this system's, or with `android`, `ios` or `ios-simulator` a phone's.
// Any further arguments go to the Tauri CLI.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { linkedMetainfo } from './lib/appstream.mjs';
import { buildGame } from './lib/build.mjs';
import { fail, root, run, tool } from './lib/run.mjs';
import { installModules, setUp } from './lib/setup.mjs';
import { gameVersion } from './lib/version.mjs';

const all = process.argv.slice(2);
const [first, ...rest] = all;
/** For a phone the CLI does not fall back on Cargo's version, and a store refuses a second build of version 1. */
const withVersion = ['--config', JSON.stringify({ version: gameVersion().name })];

if (first === 'android') {
  installModules();
  run('rustup', [
    'target',
    'add',
    'aarch64-linux-android',
    'armv7-linux-androideabi',
    'i686-linux-android',
    'x86_64-linux-android',
  ]);
  tool('tauri', ['android', 'build', '--apk', '--aab', ...withVersion, ...rest]);
} else if (first === 'ios' || first === 'ios-simulator') {
  if (process.platform !== 'darwin') fail('An iOS build needs macOS with Xcode.');
  installModules();
  const project = join(root, 'src-tauri/gen/apple');
  // First, because the project takes in only the files that are there when it is generated.
  cpSync(join(root, 'src-tauri/ios'), join(project, 'Sources'), { recursive: true });
  cpSync(join(root, 'src-tauri/icons/ios'), join(project, 'Assets.xcassets/AppIcon.appiconset'), {
    recursive: true,
  });
  if (!existsSync(join(project, 'hanoi.xcodeproj/project.pbxproj')))
    tool('tauri', ['ios', 'init', '--ci', ...withVersion]);
  tool('tauri', [
    'ios',
    'build',
    ...(first === 'ios' ? [] : ['--target', 'aarch64-sim', '--no-sign']),
    ...withVersion,
    ...rest,
  ]);
} else {
  setUp('window');
  if (process.platform === 'linux') {
    await buildGame();
    run('cargo', ['build', '--release', '--locked', '--package', 'hanoi-check']);
    tool('tauri', ['bundle', ...linkedMetainfo(), ...all]);
  } else if (process.platform === 'darwin') {
    run('rustup', ['target', 'add', 'aarch64-apple-darwin', 'x86_64-apple-darwin']);
    tool('tauri', ['build', '--target', 'universal-apple-darwin', ...all]);
  } else {
    tool('tauri', ['build', ...all]);
  }
}
