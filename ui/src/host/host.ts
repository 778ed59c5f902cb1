import type { Answers, CheckedFile, CheckedList, Class, ListFault } from '../backend/checker';
import type {
  Action,
  Export,
  FileFault,
  PlayerChange,
  Question,
  Reply,
  Target,
  Update,
} from '../backend/types';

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

/** Where an export went. One that `awaitsTap` is ready, and the next call for it hands it over. */
export type SaveOutcome = FileOutcome<'saved' | 'downloaded' | 'shared' | 'awaitsTap'>;

/** Hears the percentage of a long job as it rises, and nothing once the job has ended. */
export type OnProgress = (percent: number) => void;

/** A file that the player chose or dropped. Its host holds it. */
export interface ListFile {
  id: number;
  /** Its name, after whatever is known of its folders. */
  path: string;
}

export type Checked<T> = { Ok: T } | { Err: ListFault };

/** What lists are checked by. */
export interface Marking {
  code: string;
  answers: Answers;
}

/** The checker, and its files. */
export interface Lists {
  /** Fetches the checker, where it is not part of the game's own code. The checks need it. */
  load?(): Promise<void>;
  choose(): Promise<FileOutcome<ListFile[]>>;
  /** Takes drops of files and folders, until the function that it gives is called. */
  onDrop(take: (files: ListFile[]) => void, hover: (isOver: boolean) => void): () => void;
  checkText(marking: Marking, text: string): Promise<Checked<CheckedList>>;
  /** With `isSet`, a puzzle that the file names does not replace the marking's. */
  checkOne(marking: Marking, isSet: boolean, file: ListFile): Promise<FileOutcome<CheckedFile>>;
  checkAll(marking: Marking, files: ListFile[], onProgress: OnProgress): Promise<FileOutcome<Checked<Class>>>;
  save(csv: string): Promise<SaveOutcome>;
}

export interface Languages {
  /** The core's choice from the device's list. It is known once the core has answered anything. */
  ofDevice(): string;
  /** A guess at the language to be shown, so that it can be fetched meanwhile. */
  expected: string;
  /** The Fluent sources of a language that need not be fetched, by its tag. */
  atHand?: Partial<Record<string, Record<string, string>>>;
  noteShown?(language: string): void;
}

/** All that the page needs from whatever it runs in. */
export interface Host {
  system: System;
  languages: Languages;
  /** As of the window's opening, which after a reload is long ago. */
  firstUpdate?: Update;
  /** These three keep no order among calls: core.ts does. */
  dispatch(action: Action): Promise<Update>;
  changePlayer(change: PlayerChange): Promise<Update>;
  query(query: Question): Promise<Reply>;
  /** For changes that the page did not ask for: a pause by the system, a second launch, a failed save. */
  onChange(handler: () => void): Promise<void>;
  saveFile(kind: Export, onProgress: OnProgress): Promise<SaveOutcome>;
  openProgress(onProgress: OnProgress): Promise<FileOutcome<Reply>>;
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

/** What is on the screen, for after a reload: a round, with its id once it has moves, or a result that lasts. */
export type Board = ({ target: Target; id?: string } | { result: string }) & {
  /** Whose it is, on a shared device. */
  player?: string;
};

/** How the player can keep a browser from clearing their progress. */
export type Advice = 'install' | 'homeScreen' | 'dock';

/** What only a browser's tab has. */
export interface Tab {
  /** The `#…` of the address that it opened with, and the board that it showed before a reload. */
  arrival: { link: string; board?: Board };
  /** For a link that is followed while the game is open. */
  onLink(handler: (link: string) => void): void;
  rememberBoard(board: Board | undefined): void;
  /** Ends when another tab takes the game over. From then on this one saves nothing. */
  replaced: Promise<void>;
  /** The new page takes the game over, and follows `link` if there is one. */
  reload(link?: string): void;
  isOnline(): boolean;
  /** The core has crashed, and only a reload starts it again. */
  onCrash(handler: () => void): void;
  /** Asks the browser to keep the progress. If it will not, gives what the player should hear. */
  askToKeep(): Promise<Advice | undefined>;
  noteAdvised(): void;
  /** Stores the game for later visits, and from then on looks for newer ones. */
  keepOffline(): void;
  /** A newer game is taken only while it is quiet. */
  setQuiet(isQuiet: boolean): void;
  /** While the page holds work that a reload would lose, leaving asks first and a newer game waits. */
  setUnsavedWork(isHeld: boolean): void;
}
