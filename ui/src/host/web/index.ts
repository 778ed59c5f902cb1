// The host of the web app: the core as WebAssembly, in a browser's tab.
import licencesUrl from '../../../../licences/web.txt?url';
import type { Host } from '../host';
import { shareSheet } from '../sharing';
import { needsAdvice, noteAdvised } from './eviction';
import { openFile, saveFile } from './files';
import { dispatch, onSlowCall, query, session } from './game';
import { arrival, onLink, rememberBoard, takeBackButton } from './history';
import { languages } from './languages';
import { system, vibrate } from './system';
import { keepOffline, setQuiet } from './updates';

export const host: Host = {
  system,
  languages,
  dispatch,
  query,
  onChange: async (handler) => void (session.onChange = handler),
  saveFile,
  openFile,
  lists: async () => (await import('./lists')).lists,
  copy: (text) => navigator.clipboard.writeText(text),
  licences: async () => (await fetch(licencesUrl)).text(),
  share: shareSheet,
  vibrate,
  takeBackButton,
  tab: {
    arrival,
    onLink,
    rememberBoard,
    takeOver: () => session.takeOver(),
    onSlowCall,
    onStop: (handler) => (session.onStop = handler),
    needsAdvice,
    noteAdvised,
    keepOffline,
    setQuiet,
  },
};
