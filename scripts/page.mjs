// Builds the page alone, for Cargo's build script and the Tauri CLI.
import { buildPage } from './lib/build.mjs';
import { installModules } from './lib/setup.mjs';

installModules();
await buildPage();
