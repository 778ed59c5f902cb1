import { mount } from 'svelte';
import App from './App.svelte';
import { host } from './host';
import { playFeedback } from './platform/feedback';
import { afterFirstFrame } from './platform/firstFrame';
import { relayLiveRegions } from './platform/liveRegions';
import { guardAgainstDoubleTaps } from './platform/doubleTaps';
import { keepClearOfTheKeyboard } from './platform/softKeyboard';
import { followTextSize } from './platform/textSize';
import { keepTranslatedTextLive } from './platform/translators';
import { behaveLikeAnApp, onBackground } from './platform/window';
import { later } from './screens/later.svelte';
import { arrive } from './screens/tab/arrive';
import { act, game, onUpdate, receive, send } from './state/game.svelte';
import { expectLanguage, showLanguage } from './state/language';
import { forgetOldPlaces } from './state/navigation.svelte';
import { deviceLocale } from './text/format';

/** A hidden window draws no frame, and the shell must still hear that its page is there. */
const UNDRAWN_MS = 1000;

function log(problem: unknown): void {
  host.log?.(problem instanceof Error ? `${problem.message}\n${problem.stack}` : String(problem));
}

addEventListener('error', (event) => log(event.error));
addEventListener('unhandledrejection', (event) => log(event.reason));

async function start(): Promise<void> {
  const fallback = document.getElementById('failed-start');
  try {
    expectLanguage();
    deviceLocale();
    if (host.firstUpdate) receive(host.firstUpdate);
    else await act({ type: 'refresh' });
    await showLanguage(game.settings.language);
    if (host.tab) await arrive(host.tab);
    forgetOldPlaces(game.view);
    if (game.view.round) await later.loadBoard();
    // Before the first screen, which may focus a field.
    keepClearOfTheKeyboard();
    followTextSize();
    mount(App, { target: document.body });
    document.getElementById('loading')?.remove();
    fallback?.remove();
  } catch (problem) {
    fallback?.classList.add('settled');
    fallback?.append(` (${String(problem)})`);
    // A newer game, or a fresh copy of this one, may start where this did not.
    host.tab?.keepOffline();
    host.tab?.setQuiet(true);
    throw problem;
  }

  onUpdate((events, view) => {
    forgetOldPlaces(view);
    playFeedback(events, view.settings, view.round?.stacks);
  });
  behaveLikeAnApp();
  guardAgainstDoubleTaps();
  relayLiveRegions();
  if (host.tab) keepTranslatedTextLive();
  onBackground(() => send({ type: 'pause' }));

  afterFirstFrame(() => host.noteDrawn?.());
  // The first view came without a long history, and before anything listened for changes.
  await new Promise<void>((resolve) => {
    afterFirstFrame(resolve);
    setTimeout(resolve, UNDRAWN_MS);
  });
  const refresh = () => send({ type: 'refresh' });
  await host.onChange(refresh);
  refresh();
}

void start();
