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

/** A file that the player chose or dropped. Its host holds it. */
export interface ListFile {
  id: number;
  name: string;
}

/** The checker's files. */
export interface Lists {
  choose(): Promise<FileOutcome<ListFile[]>>;
  /** Takes drops, until the function that it gives is called. */
  onDrop(take: (files: ListFile[]) => void, hover: (isOver: boolean) => void): () => void;
  /** With `isSet`, a puzzle that the file names does not replace `code`. */
  checkOne(code: string, isSet: boolean, file: ListFile): Promise<FileOutcome<Reply>>;
  checkAll(code: string, files: ListFile[], onProgress: OnProgress): Promise<FileOutcome<Reply>>;
  save(csv: string): Promise<FileOutcome<void>>;
}

export interface Languages {
  /** BCP 47 tags, the most wanted first. */
  ofDevice: readonly string[];
  /** The Fluent sources of a language that need not be fetched, by its tag. */
  atHand?: Partial<Record<string, Record<string, string>>>;
  lastShown?: string;
  noteShown?(language: string): void;
}

/** All that the page needs from whatever it runs in. */
export interface Host {
  system: System;
  languages: Languages;
  /** As of the window's opening, which after a reload is long ago. */
  firstUpdate?: Update;
  /** These two keep no order among calls: core.ts does. */
  dispatch(action: Action): Promise<Update>;
  query(query: Question): Promise<Reply>;
  /** For changes that the page did not ask for: a pause by the system, a second launch, a failed save. */
  onChange(handler: () => void): Promise<void>;
  saveFile(kind: Export, onProgress: OnProgress): Promise<FileOutcome<void>>;
  openFile(kind: Import, onProgress: OnProgress): Promise<FileOutcome<Reply>>;
  /** Loaded when it is wanted. */
  lists(): Promise<Lists>;
  copy(text: string): Promise<void>;
  /** Of the packages in this build, as `npm run licences` wrote them. */
  licences(): Promise<string>;

  // A host leaves out what its system lacks.
  log?(problem: string): void;
  /** Hears that the first screen has been drawn. */
  noteDrawn?(): void;
  /** Opens the share sheet. Closing it unused is no failure. */
  share?(text: string): Promise<void>;
  vibrate?(haptic: Haptic): void;
  /** Takes the system's Back button, until the function that it gives is called. */
  takeBackButton?(handler: () => void): Promise<() => Promise<void>>;
  window?: { quit(): Promise<void>; toggleFullScreen(): Promise<void> };
  /** Speaks through the screen reader, where the web view keeps live regions from it. */
  announce?(text: string): void;
  tab?: Tab;
}

/** What only a browser's tab has. */
export interface Tab {
  /** The `#…` of the address that it opened with, and the board that it showed before a reload. */
  arrival: { link: string; board?: Action };
  /** For a link that is followed while the game is open. */
  onLink(handler: (link: string) => void): void;
  /** Takes the action that would open the round on the screen again. */
  rememberBoard(action: Action | undefined): void;
  /** Takes the saved data from the tab that has it. */
  takeOver(): Promise<void>;
  /** The page is frozen during such a call, so the handler's changes are drawn first. */
  onSlowCall(handler: (isWorking: boolean) => void): void;
  /** The core has crashed, and only a reload starts it again. */
  onStop(handler: () => void): void;
  /** Whether the player should hear that the browser may clear their progress. */
  needsAdvice(): Promise<boolean>;
  noteAdvised(): void;
  /** Stores the game for later visits, and from then on looks for newer ones. */
  keepOffline(): Promise<void>;
  /** A newer game is taken only while it is quiet. */
  setQuiet(isQuiet: boolean): void;
}
