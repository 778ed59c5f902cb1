import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { writeText } from '@tauri-apps/plugin-clipboard-manager';
import { error as logError, info as logInfo } from '@tauri-apps/plugin-log';
import type { Reply, Update } from '../backend/types';
import { failure } from './failure';
import type { FileOutcome, Haptic, Host, Languages, System } from './host';
import { deviceSeparator } from './separator';
import { shareSheet } from './sharing';
import { saved, withProgress } from './tauriFiles';
import { wellFormed } from './wellFormed';

declare global {
  interface Window {
    /** All are set by the shell before the page loads. */
    hanoiSystem?: System;
    hanoiDeviceLanguage?: string;
    hanoiFirstUpdate?: Update;
    hanoiFirstCatalogue?: Languages['atHand'];
  }
}

const system = window.hanoiSystem ?? 'other';
const isPhone = system === 'android' || system === 'ios';
const ignore = () => undefined;

// The plugin's npm package is a version behind its crate, and the Tauri CLI refuses to build such a pair.
const impactFeedback = (style: 'soft' | 'light') => invoke('plugin:haptics|impact_feedback', { style });
const notificationFeedback = (type: 'warning' | 'success') =>
  invoke('plugin:haptics|notification_feedback', { type });

const HAPTICS: Record<Haptic, () => Promise<unknown>> = {
  lift: () => impactFeedback('soft'),
  land: () => impactFeedback('light'),
  refuse: () => notificationFeedback('warning'),
  win: () => notificationFeedback('success'),
};

/** A phone without a vibrator plays on. */
function vibrate(haptic: Haptic): void {
  HAPTICS[haptic]().catch(ignore);
}

async function takeBackButton(handler: () => void) {
  const listener = await onBackButtonPress(handler);
  return () => listener.unregister();
}

async function appWindow() {
  return (await import('@tauri-apps/api/window')).getCurrentWindow();
}

const desktopWindow = {
  quit: async () => (await appWindow()).close(),
  async toggleFullScreen() {
    const window = await appWindow();
    await window.setFullscreen(!(await window.isFullscreen()));
  },
};

function announce(text: string): void {
  void invoke('announce', wellFormed({ text }));
}

export const host: Host = {
  system,
  languages: {
    ofDevice: () => window.hanoiDeviceLanguage ?? 'en',
    expected: Object.keys(window.hanoiFirstCatalogue ?? {})[0] ?? 'en',
    atHand: window.hanoiFirstCatalogue,
  },
  firstUpdate: window.hanoiFirstUpdate,
  dispatch: (action) => invoke('dispatch', { action: wellFormed(action) }),
  changePlayer: (change) => invoke('change_player', { change: wellFormed(change) }),
  query: (query) => invoke('query', { query: wellFormed(query) }),
  onChange: async (handler) => void (await listen('changed', handler)),
  saveFile: (kind, onProgress) =>
    withProgress<boolean>('save_file', { kind, separator: deviceSeparator() }, onProgress).then(
      saved,
      failure,
    ),
  openProgress: (onProgress) =>
    withProgress<Reply | null>('open_progress', {}, onProgress).then(
      (value): FileOutcome<Reply> => (value ? { type: 'done', value } : { type: 'cancelled' }),
      failure,
    ),
  lists: async () => (await import('./tauriLists')).lists,
  copy: writeText,
  licences: async () => (await import('../../../licences/app.txt?raw')).default,
  log: (problem) => void logError(problem).catch(ignore),
  noteDrawn: () => void logInfo(`Drew the first screen, in ${navigator.userAgent}`).catch(ignore),
  // Only Apple's web view opens the sheet for an app.
  share: system === 'ios' || system === 'macos' ? shareSheet : undefined,
  vibrate: isPhone ? vibrate : undefined,
  takeBackButton: system === 'android' ? takeBackButton : undefined,
  window: isPhone ? undefined : desktopWindow,
  announce: system === 'linux' ? announce : undefined,
};
