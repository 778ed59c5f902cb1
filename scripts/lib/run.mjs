// Runs programs from the repository's root, the same way on every system.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {'release' | 'quick'} profile */
export function executableOf(profile) {
  return join(root, 'target', profile, process.platform === 'win32' ? 'hanoi.exe' : 'hanoi');
}

export const executable = executableOf('release');

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Ends the script if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // On Windows npm is a batch file, which only a shell starts.
    shell: process.platform === 'win32' && program === 'npm',
  });
  if (status !== 0) fail(`Failed: ${[program, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/**
 * The script behind a command that an npm package installs.
 * @param {string} command
 */
export function toolPath(command) {
  const packages = /** @type {Record<string, string>} */ ({ tauri: '@tauri-apps/cli', tsc: 'typescript' });
  const folder = join(root, 'node_modules', packages[command] ?? command);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : (bin[command] ?? ''));
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function tool(command, args, env) {
  run(process.execPath, [toolPath(command), ...args], env);
}

/** @param {string} command */
export function locate(command) {
  const name = process.platform === 'win32' ? `${command}.exe` : command;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** @param {string} command */
export function isInstalled(command) {
  return locate(command) !== undefined;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function runAsRoot(program, args) {
  if (process.getuid?.() === 0) run(program, args);
  else if (isInstalled('sudo')) run('sudo', [program, ...args]);
  else fail(`There is no sudo here. As root, run:\n  ${[program, ...args].join(' ')}`);
}
