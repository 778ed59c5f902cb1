import { error as logError } from '@tauri-apps/plugin-log';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { act, onUpdate, send } from './app/game.svelte';
import { followRound } from './app/navigation.svelte';
import { onChange } from './backend/client';
import { playFeedback } from './platform/feedback';
import { relayLiveRegions } from './platform/liveRegions';
import { behaveLikeAnApp, onBackground } from './platform/window';

function log(problem: unknown): void {
  logError(problem instanceof Error ? `${problem.message}\n${problem.stack}` : String(problem)).catch(
    () => undefined,
  );
}

addEventListener('error', (event) => log(event.error));
addEventListener('unhandledrejection', (event) => log(event.reason));

const fallback = document.getElementById('failed-start');
try {
  await act({ type: 'refresh' });
  mount(App, { target: document.body });
  fallback?.remove();
} catch (problem) {
  fallback?.classList.add('settled');
  fallback?.append(` (${String(problem)})`);
  throw problem;
}

onUpdate((events, view) => {
  followRound(view);
  playFeedback(events, view.settings);
});
behaveLikeAnApp();
relayLiveRegions();
onBackground(() => send({ type: 'pause' }));

// The first view came without a long history, and before anything listened for changes.
const refresh = () => send({ type: 'refresh' });
await onChange(refresh);
requestAnimationFrame(() => setTimeout(refresh));
