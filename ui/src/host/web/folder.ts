// The core's files. It reads and writes them at once, in memory, and they land in the database after.
import type { LentFolder } from '#core';
import {
  type Stored,
  disconnect,
  hasTurnEnded,
  readFiles,
  takeTurn,
  whenCleared,
  writeFiles,
} from './database';
import { randomId } from './now';
import { stash, stashed } from './stash';

/** When site data is cleared, Chromium can leave a transaction that neither completes nor aborts. */
export const LONGEST_LANDING_MS = 4_000;

/** The core opens a history of two pairs of files at once, and a longer one after the first screen. */
const SHORT_HISTORY_FILES = 4;

interface StampedFile {
  /** None until it has been read. */
  bytes: Uint8Array | undefined;
  stamp: number;
}

/** What a tab has written and the database does not hold yet. */
export interface Unlanded {
  /** A file without bytes is removed. */
  changes: Map<string, Uint8Array | undefined>;
  /** The turn whose files they change. None if the database was never read. */
  basis: string | undefined;
}

type Landing = 'landed' | 'failed' | 'turnEnded';

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** Empty for a file of the first player's. Any other ends in a slash. */
function folderOf(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}

/** Who plays is not known yet. Most often it is the first player, whose short history is read at once. */
function neededFirst(names: string[]): string[] {
  const isHistory = (name: string) => name.startsWith(`${folderOf(name)}history-`);
  const history = names.filter((name) => isHistory(name) && !folderOf(name));
  return [
    ...names.filter((name) => !isHistory(name)),
    ...(history.length <= SHORT_HISTORY_FILES ? history : []),
  ];
}

export class Folder implements LentFolder {
  /** The files were read while the core was running, so it must join them to what it holds. */
  onRead: () => void = () => undefined;

  #files = new Map<string, StampedFile>();
  #lastStamp = 0;
  /** The names whose changes have not landed, each with the stamp of its latest. */
  #changed = new Map<string, number>();
  readonly #turn = randomId();
  #basis: string | undefined;
  #failure: Error | undefined;
  /** The folders whose history the core has asked for. Other players' stay unread. */
  #wanted = new Set<string>();
  #hasUnread = false;
  #hasStash = false;

  constructor() {
    // Safari also loses a connection with the data intact, so a file that is unread may still be there.
    whenCleared(() => {
      for (const [name, { bytes }] of this.#files) if (bytes) this.#changed.set(name, ++this.#lastStamp);
    });
  }

  /** The database may lack something, or hold something unread, so a landing is due. */
  get isBehind(): boolean {
    return !this.#hasTurn || this.#changed.size > 0 || this.#hasUnread;
  }

  get unlanded(): Unlanded {
    const changes = new Map([...this.#changed.keys()].map((name) => [name, this.read(name)]));
    return { changes, basis: this.#basis };
  }

  get #hasTurn(): boolean {
    return this.#basis === this.#turn;
  }

  /** Takes the turn and reads all but a long history, with what the former tab could not land. It never fails. */
  async open(handedOver = stashed()): Promise<void> {
    if (handedOver) {
      this.#apply(handedOver.changes);
      this.#basis = handedOver.basis;
    }
    try {
      await this.#takeTurnAndRead(neededFirst);
    } catch (error) {
      this.#failure = asError(error);
      // A full disk can still be read.
      await readFiles(neededFirst).then(
        ({ files, latestTurn }) => {
          this.#adopt(files, latestTurn);
          this.#basis = latestTurn;
        },
        () => (this.#basis = undefined),
      );
    }
    if (handedOver) this.stashChanges();
  }

  /** After a failure the files cannot be read, until a landing has tried again. */
  async readHistory(folder: string): Promise<void> {
    this.#wanted.add(folder);
    this.#hasUnread = this.#unreadNames().length > 0;
    await this.#readRest().catch((error: unknown) => (this.#failure = asError(error)));
  }

  /** They are kept apart from the database until the next landing. */
  stashChanges(): void {
    this.#hasStash = this.#changed.size > 0;
    stash(this.unlanded);
  }

  async hasLostTurn(): Promise<boolean> {
    return hasTurnEnded(this.#turn).catch(() => false);
  }

  /**
   * Each landing carries all that has not landed, so one may begin before the last has ended. One that
   * takes too long counts as failed, and still does its work if it ends after all.
   */
  land(isLeaving: boolean): Promise<Landing> {
    // An older stash would undo what lands now.
    if (isLeaving || document.hidden || this.#hasStash) this.stashChanges();
    return new Promise((resolve) => {
      const fail = (error: unknown) => {
        this.#failure = asError(error);
        resolve('failed');
      };
      const timer = setTimeout(() => {
        disconnect();
        fail(new DOMException('', 'TimeoutError'));
      }, LONGEST_LANDING_MS);
      this.#write(isLeaving)
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
  }

  async #write(isLeaving: boolean): Promise<Landing> {
    if (!this.#hasTurn) {
      await this.#takeTurnAndRead((names) => names);
      this.onRead();
    } else if (this.#hasUnread) {
      await this.#readRest();
      this.onRead();
    }
    const carried = new Map(this.#changed);
    if (carried.size > 0 && !(await writeFiles(this.#turn, this.unlanded.changes, isLeaving)))
      return 'turnEnded';
    for (const [name, stamp] of carried) if (this.#changed.get(name) === stamp) this.#changed.delete(name);
    if (this.#hasStash) this.stashChanges();
    this.#failure = undefined;
    return 'landed';
  }

  async #takeTurnAndRead(choose: (names: string[]) => string[]): Promise<void> {
    const formerTurn = await takeTurn(this.#turn);
    const { files } = await readFiles(choose);
    // Another attempt may have ended first.
    if (this.#hasTurn) return;
    this.#adopt(files, formerTurn);
    this.#basis = this.#turn;
  }

  #unreadNames(): string[] {
    const unread = [...this.#files].filter(([, { bytes }]) => !bytes).map(([name]) => name);
    return unread.filter((name) => this.#wanted.has(folderOf(name)));
  }

  async #readRest(): Promise<void> {
    if (!this.#hasUnread) return;
    const asked = this.#unreadNames();
    const { files } = await readFiles(() => asked);
    // Another folder may have been wanted meanwhile, and its files were not asked for.
    for (const name of this.#unreadNames().filter((name) => asked.includes(name))) {
      const bytes = files.get(name);
      if (bytes) this.#files.set(name, { bytes, stamp: ++this.#lastStamp });
      else this.#files.delete(name);
    }
    this.#hasUnread = this.#unreadNames().length > 0;
  }

  /** Changes that were made to other files than these would overwrite progress, and are dropped. */
  #adopt(files: Stored['files'], theirTurn: string | undefined): void {
    const { changes, basis } = this.unlanded;
    this.#files = new Map([...files].map(([name, bytes]) => [name, { bytes, stamp: ++this.#lastStamp }]));
    this.#hasUnread = this.#unreadNames().length > 0;
    this.#changed.clear();
    if (theirTurn === undefined || theirTurn === basis) this.#apply(changes);
  }

  #apply(changes: Unlanded['changes']): void {
    for (const [name, bytes] of changes) {
      if (bytes) this.write(name, bytes);
      else this.remove(name);
    }
  }

  haveLanded(): boolean {
    if (this.isBehind && this.#failure) throw this.#failure;
    return !this.isBehind;
  }

  list(folder: string): string[] {
    const inside = [...this.#files.keys()].filter((name) => name.startsWith(folder));
    return [...new Set(inside.map((name) => name.slice(folder.length).replace(/\/.*/, '')))];
  }

  read(name: string): Uint8Array | undefined {
    const file = this.#files.get(name);
    // To the core, a file that seems to be missing is one that it may write afresh.
    if (file && !file.bytes) throw this.#failure ?? new DOMException('', 'TimeoutError');
    return file?.bytes;
  }

  stamp(name: string): number | undefined {
    return this.#files.get(name)?.stamp;
  }

  write(name: string, bytes: Uint8Array): void {
    this.#files.set(name, { bytes, stamp: ++this.#lastStamp });
    this.#changed.set(name, this.#lastStamp);
  }

  remove(name: string): void {
    this.#files.delete(name);
    this.#changed.set(name, ++this.#lastStamp);
  }
}
