// The checker's files in the app. The shell holds their paths.
import { Channel, invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Reply } from '../backend/types';
import { failure } from './failure';
import type { FileOutcome, ListFile, Lists } from './host';

const CANCELLED = { type: 'cancelled' } as const;

function done<T>(value: T): FileOutcome<T> {
  return { type: 'done', value };
}

export const lists: Lists = {
  choose: () =>
    invoke<ListFile[]>('open_lists').then((files) => (files.length > 0 ? done(files) : CANCELLED), failure),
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
  checkOne: (code, isSet, { id }) => invoke<Reply>('check_list', { code, isSet, id }).then(done, failure),
  checkAll(code, files, onProgress) {
    const progress = new Channel(onProgress);
    return invoke<Reply>('check_lists', { code, ids: files.map(({ id }) => id), progress })
      .finally(() => (progress.onmessage = () => undefined))
      .then(done, failure);
  },
  save: (csv) =>
    invoke<boolean>('save_class', { csv }).then(
      (isSaved) => (isSaved ? done(undefined) : CANCELLED),
      failure,
    ),
};
