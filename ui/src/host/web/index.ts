// The host of the web app: the core as WebAssembly, in a browser's tab.
import licencesUrl from '../../../../licences/web.txt?url';
import type { Host } from '../host';
import { shareSheet } from '../sharing';
import { askToKeep, noteAdvised } from './eviction';
import { openProgress, saveFile } from './files';
import { changePlayer, dispatch, query, session } from './game';
import { arrival, onLink, reload, rememberBoard, takeBackButton } from './history';
import { languages } from './languages';
import { lists } from './lists';
import { system, vibrate } from './system';
import { setUnsavedWork } from './unsaved';
import { keepOffline, setQuiet } from './updates';

async function licences(): Promise<string> {
  const response = await fetch(licencesUrl);
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  return response.text();
}

export const host: Host = {
  system,
  languages,
  dispatch,
  changePlayer,
  query,
  onChange: async (handler) => void (session.onChange = handler),
  saveFile,
  openProgress,
  lists: async () => lists,
  copy: (text) => navigator.clipboard.writeText(text),
  licences,
  share: shareSheet,
  vibrate,
  takeBackButton,
  tab: {
    arrival,
    onLink,
    rememberBoard,
    replaced: session.replaced,
    reload,
    isOnline: () => navigator.onLine,
    onCrash: (handler) => (session.onCrash = handler),
    askToKeep,
    noteAdvised,
    keepOffline,
    setQuiet,
    setUnsavedWork,
  },
};
