// The checker's files in the app. The shell holds their paths.
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { CheckedFile, Class } from '../backend/checker';
import { failure } from './failure';
import type { Checked, ListFile, Lists } from './host';
import { deviceSeparator } from './separator';
import { outcome, saved, withProgress } from './tauriFiles';
import { wellFormed } from './wellFormed';

const done = <T>(value: T) => outcome(true, value);

export const lists: Lists = {
  choose: () => invoke<ListFile[]>('open_lists').then((files) => outcome(files.length > 0, files), failure),
  onDrop(take, hover) {
    const stops = [
      listen<ListFile[]>('dropped', ({ payload }) => {
        hover(false);
        take(payload);
      }),
      listen('tauri://drag-enter', () => hover(true)),
      listen('tauri://drag-leave', () => hover(false)),
    ];
    return () => stops.forEach(async (stop) => (await stop)());
  },
  checkText: (marking, text) => invoke('check_text', wellFormed({ ...marking, text })),
  checkOne: (marking, isSet, { id }) =>
    invoke<CheckedFile>('check_list', { ...marking, isSet, id }).then(done, failure),
  checkAll: (marking, files, onProgress) =>
    withProgress<Checked<Class>>(
      'check_lists',
      { ...marking, ids: files.map(({ id }) => id), separator: deviceSeparator() },
      onProgress,
    ).then(done, failure),
  save: (csv) => invoke<boolean>('save_class', { csv }).then(saved, failure),
};
