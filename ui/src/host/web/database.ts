// The saved files in IndexedDB. A tab writes them only during its turn, which ends when another takes one.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  files: { key: string; value: Uint8Array };
  /** The turn that may write, under `LATEST`, and each that has ended, under its own id. */
  turns: { key: string; value: { id: string }; indexes: { id: string } };
  /** What the player has been told, and is not to hear again. */
  told: { key: string; value: true };
}

const NAME = 'tower-of-hanoi';
const LATEST = 'latest';
const STUCK_MS = 400;
/** After `commit()`, Firefox undoes a transaction only if it is the last request that fails. */
const COMMITS_IN_PART = navigator.userAgent.includes('Gecko/');

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let onCleared: () => void = () => undefined;

/** The next use makes a new connection. */
export function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function loseFiles(): void {
  disconnect();
  onCleared();
}

/** Safari can lose a connection without a word, so the attempt after a failure makes a new one. */
async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB<Schema>(NAME, undefined, {
      upgrade(database, formerVersion) {
        if (formerVersion > 0) return;
        database.createObjectStore('files');
        database.createObjectStore('turns').createIndex('id', 'id', { unique: true });
        database.createObjectStore('told');
        // A connection that hung, or that was already closed, heard nothing of the clearing.
        onCleared();
      },
      blocking: (_, nextVersion) => (nextVersion === null ? loseFiles() : disconnect()),
      terminated: loseFiles,
    });
    return await work(await connection);
  } catch (error) {
    disconnect();
    // Where site data is blocked, Chromium's error is of no known kind, and this throws one that is.
    localStorage.key(0);
    throw error;
  }
}

/** The player, or the browser, has removed the site's data while the game was open. */
export function whenCleared(handler: () => void): void {
  onCleared = handler;
}

/** Only to save time. The first real use meets any failure again, and reports it. */
export function connectEarly(): void {
  using(async () => undefined).catch(() => undefined);
}

export interface Stored {
  /** One that was not wanted has no bytes. */
  files: Map<string, Uint8Array | undefined>;
  /** None in a database that has never been written. */
  latestTurn: string | undefined;
}

/** `choose` is given the names of all the files, and gives those to read. */
export function readFiles(choose: (names: string[]) => string[]): Promise<Stored> {
  return using(async (database) => {
    const transaction = database.transaction(['files', 'turns']);
    const store = transaction.objectStore('files');
    const read = async () => {
      const names = await store.getAllKeys();
      const files: Stored['files'] = new Map(names.map((name) => [name, undefined]));
      await Promise.all(choose(names).map(async (name) => files.set(name, await store.get(name))));
      return files;
    };
    const [files, latest] = await Promise.all([
      read(),
      transaction.objectStore('turns').get(LATEST),
      transaction.done,
    ]);
    return { files, latestTurn: latest?.id };
  });
}

/**
 * Safari freezes a page for its Back button in the middle of a save, and every later write waits for
 * that one. A new version makes it close the frozen page's connection, so the number says nothing else.
 */
function clearTheWay({ version }: IDBPDatabase<Schema>): void {
  openDB(NAME, version + 1).then(
    (database) => database.close(),
    () => undefined,
  );
}

/** Gives the turn that it ended. Taking one turn twice changes nothing. */
export function takeTurn(id: string): Promise<string | undefined> {
  return using(async (database) => {
    const { store, done } = database.transaction('turns', 'readwrite');
    const take = async () => {
      const former = await store.get(LATEST);
      await store.put({ id }, LATEST);
      if (former && former.id !== id) await store.put(former, former.id);
      return former?.id;
    };
    const timer = setTimeout(clearTheWay, STUCK_MS, database);
    const [former] = await Promise.all([take(), done]).finally(() => clearTimeout(timer));
    return former;
  });
}

export async function hasTurnEnded(id: string): Promise<boolean> {
  return (await using((database) => database.getKey('turns', id))) !== undefined;
}

/** All or nothing. A file without bytes is removed. False if the turn has ended. */
export function writeFiles(
  turn: string,
  changes: Map<string, Uint8Array | undefined>,
  isLeaving: boolean,
): Promise<boolean> {
  return using(async (database) => {
    const transaction = database.transaction(['files', 'turns'], 'readwrite', { durability: 'strict' });
    const files = transaction.objectStore('files');
    const requests = [
      ...[...changes].map(([name, bytes]) => (bytes ? files.put(bytes, name) : files.delete(name))),
      // A closing tab cannot wait to read whose turn it is. The index refuses an id that has ended.
      transaction.objectStore('turns').put({ id: turn }, LATEST),
    ];
    // Without this, the write needs the page to live until it is done.
    if (isLeaving || !COMMITS_IN_PART) transaction.commit();
    try {
      // The first failure ends the wait: Chromium can abort and never answer the requests.
      await Promise.all([...requests, transaction.done]);
      return true;
    } catch (failure) {
      const error: unknown = transaction.error ?? failure;
      if (error instanceof DOMException && error.name === 'ConstraintError') return false;
      throw error;
    }
  });
}

export async function wasTold(subject: string): Promise<boolean> {
  return (await using((database) => database.get('told', subject))) ?? false;
}

export async function noteTold(subject: string): Promise<void> {
  await using((database) => database.put('told', true, subject));
}
