import type { Action, Export, FileFault, Import, Question, Reply, Update } from '../backend/types';

export type System = 'android' | 'ios' | 'linux' | 'macos' | 'windows' | 'other';
export type Haptic = 'lift' | 'land' | 'refuse' | 'win';

export interface FileFailure {
  type: 'failed';
  fault: FileFault;
  /** In the system's own words. */
  cause: string;
}

/** What became of a dialog for a player's file. */
export type FileOutcome<T> = { type: 'done'; value: T } | { type: 'cancelled' } | FileFailure;

/** Hears the percentage of a long job as it rises, and nothing once the job has ended. */
export type OnProgress = (percent: number) => void;

/** All that the page needs from whatever it runs in. */
export interface Host {
  system: System;
  /** These two keep no order among calls: core.ts does. */
  dispatch(action: Action): Promise<Update>;
  query(query: Question): Promise<Reply>;
  /** For changes that the page did not ask for: a pause by the system, a second launch, a failed save. */
  onChange(handler: () => void): Promise<void>;
  saveFile(kind: Export, onProgress: OnProgress): Promise<FileOutcome<void>>;
  openFile(kind: Import, onProgress: OnProgress): Promise<FileOutcome<Reply>>;
  copy(text: string): Promise<void>;
  log(problem: string): void;

  // A host leaves out what its system lacks.
  vibrate?(haptic: Haptic): void;
  /** Takes the system's Back button, until the function that it gives is called. */
  takeBackButton?(handler: () => void): Promise<() => Promise<void>>;
  window?: { quit(): Promise<void>; toggleFullScreen(): Promise<void> };
  /** Speaks through the screen reader, where the web view keeps live regions from it. */
  announce?(text: string): void;
}
