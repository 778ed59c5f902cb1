// The Linux packages that each job needs, and how to get the missing ones.
import { existsSync } from 'node:fs';
import { findChromium, findFirefox } from './browsers.mjs';
import { fail, isInstalled, output, runAsRoot } from './run.mjs';

/**
 * @typedef {object} Need
 * @property {() => unknown} isMet
 * @property {string} apt Alternatives are separated by `|`.
 * @property {string} dnf
 * @property {string} pacman
 */

/** @type {(command: string, apt: string, dnf?: string, pacman?: string) => Need} */
const program = (command, apt, dnf = apt, pacman = dnf) => ({
  isMet: () => isInstalled(command),
  apt,
  dnf,
  pacman,
});

/** @type {(name: string, apt: string, dnf: string, pacman: string) => Need} */
const library = (name, apt, dnf, pacman) => ({
  isMet: () => output('pkg-config', ['--exists', name]) !== undefined,
  apt,
  dnf,
  pacman,
});

/** Layouts are checked in Noto, which is what Android has. @type {(language: string, apt: string, dnf: string, pacman: string) => Need} */
const font = (language, apt, dnf, pacman) => ({
  isMet: () => output('fc-list', [`:lang=${language}`, 'family'])?.includes('Noto Sans'),
  apt,
  dnf,
  pacman,
});

const NEEDS = {
  rust: [program('cc', 'build-essential', 'gcc', 'base-devel')],
  window: [
    program('pkg-config', 'pkg-config', 'pkgconf-pkg-config', 'pkgconf'),
    library('webkit2gtk-4.1', 'libwebkit2gtk-4.1-dev', 'webkit2gtk4.1-devel', 'webkit2gtk-4.1'),
    library('dbus-1', 'libdbus-1-dev', 'dbus-devel', 'dbus'),
  ],
  test: [
    program('WebKitWebDriver', 'webkit2gtk-driver|webkitgtk-webdriver', 'webkitgtk6.0', 'webkitgtk-6.0'),
    program('Xvfb', 'xvfb', 'xorg-x11-server-Xvfb', 'xorg-server-xvfb'),
    program('dbus-daemon', 'dbus', 'dbus-daemon', 'dbus'),
    program('faketime', 'faketime', 'libfaketime'),
    program('openbox', 'openbox'),
    program('xdotool', 'xdotool'),
    program('xclip', 'xclip'),
    program('orca', 'orca'),
    {
      isMet: () => existsSync('/usr/share/dbus-1/services/org.a11y.Bus.service'),
      apt: 'at-spi2-core',
      dnf: 'at-spi2-core',
      pacman: 'at-spi2-core',
    },
    font('ja', 'fonts-noto-cjk', 'google-noto-sans-cjk-fonts', 'noto-fonts-cjk'),
    font('ar', 'fonts-noto-core', 'google-noto-sans-arabic-fonts', 'noto-fonts'),
    {
      isMet: findChromium,
      apt: 'chromium-headless-shell|chromium|chromium-browser',
      dnf: 'chromium',
      pacman: 'chromium',
    },
    { isMet: findChromium, apt: 'chromium|chromium-browser', dnf: 'chromium', pacman: 'chromium' },
    { isMet: findFirefox, apt: 'firefox-esr|firefox', dnf: 'firefox', pacman: 'firefox' },
  ],
  packageTest: [
    program('desktop-file-validate', 'desktop-file-utils'),
    program('appstreamcli', 'appstream'),
    program('rpm', 'rpm', 'rpm', 'rpm-tools'),
    program('ip', 'iproute2', 'iproute', 'iproute2'),
    program('import', 'imagemagick', 'ImageMagick', 'imagemagick'),
    // Without it, actionlint passes over the workflows' scripts.
    program('shellcheck', 'shellcheck', 'ShellCheck', 'shellcheck'),
    // The Windows type-check compiles that platform's resources.
    program('llvm-rc', 'llvm'),
  ],
};

/** @typedef {keyof typeof NEEDS} Job */

/** @param {Job[]} jobs */
export function installPackages(jobs) {
  const missing = jobs.flatMap((job) => NEEDS[job]).filter((need) => !need.isMet());
  if (missing.length === 0) return;
  /** @param {'apt' | 'dnf' | 'pacman'} manager */
  const names = (manager) => missing.map((need) => need[manager].split('|')[0]).join(' ');

  if (isInstalled('dnf')) fail(`System packages are missing. Run:\n  sudo dnf install ${names('dnf')}`);
  if (isInstalled('pacman'))
    fail(`System packages are missing. Run:\n  sudo pacman -S --needed ${names('pacman')}`);
  if (!isInstalled('apt-get'))
    fail(`Install your system's equivalents of these Debian packages:\n  ${names('apt')}`);

  console.log(`Installing these system packages: ${names('apt')}`);
  runAsRoot('apt-get', ['update']);
  /** @param {string} name */
  const isOffered = (name) =>
    /Candidate: [^(]/.test(output('env', ['LC_ALL=C', 'apt-cache', 'policy', name]) ?? '');
  const packages = missing.map(({ apt }) => apt.split('|').find(isOffered) ?? apt.split('|')[0] ?? '');
  runAsRoot('env', [
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    'install',
    '--yes',
    '--no-install-recommends',
    ...packages,
  ]);
}
