// One tab's game: the core, and what becomes of it as the tab gains or loses the files.
import { Core } from '#core';
import type { Action } from '../../backend/types';
import { connectEarly } from './database';
import { Folder } from './folder';
import { Lock } from './lock';
import { now } from './now';
import { RETRY_MS, Saver } from './saver';

/** These make no progress. */
const IDLE_ACTIONS: Action['type'][] = ['refresh', 'pause', 'goHome', 'dismissNotice'];

export class Session {
  /** For changes that the page did not ask for. */
  onChange: () => void = () => undefined;
  /** The core has crashed, and what it holds can no longer be trusted. */
  onStop: () => void = () => undefined;

  #folder = new Folder();
  #saver = new Saver(this.#folder, {
    call: (work) => this.call(work),
    hasStopped: () => this.#hasStopped,
    afterTick: () => this.#noteTroubles(),
    onTurnEnded: () => {
      if (this.#isWriter) this.#reopen(false);
    },
  });
  #lock = new Lock();
  #erasures = new BroadcastChannel('tower-of-hanoi erasures');
  #core: Core | undefined;
  #hasStopped = false;
  #troubles = '';
  #isWriter = false;
  /** The core may hold progress that the files lack, so it must be joined to them and not replaced. */
  #isPlayed = false;
  #reopenTimer: ReturnType<typeof setTimeout> | undefined;
  #reopening: Promise<void> = Promise.resolve();

  /** The database opens while the lock is asked for, and the files are read while the module loads. */
  async start(moduleLoaded: Promise<unknown>): Promise<void> {
    connectEarly();
    const open = async () => {
      await this.#lock.acquireOrRetake();
      this.#lock.onChange = () => this.#reopen(this.#lock.isHeld);
      await this.#openFolder(this.#lock.isHeld);
    };
    this.#reopening = Promise.all([open(), moduleLoaded]).then(() => {
      this.#core = new Core(this.#folder);
      this.#troubles = this.#core.troubles();
    });
    await this.#reopening;
    addEventListener('pagehide', () => this.#leave());
    addEventListener('pageshow', ({ persisted }) => void (persisted && this.#comeBack()));
    this.#erasures.onmessage = () => {
      this.#isPlayed = false;
      this.#reopen(this.#lock.isHeld);
    };
  }

  /** Whether a reload would lose anything. */
  get isSafeToReload(): boolean {
    return this.#isWriter ? !this.#folder.hasChanges : !this.#isPlayed;
  }

  call<T>(work: (core: Core) => T): T {
    if (!this.#core || this.#hasStopped) throw new Error('The core is not running.');
    try {
      if (this.#core.pauseIfSlept(now())) queueMicrotask(this.onChange);
      return work(this.#core);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        this.#hasStopped = true;
        this.onStop();
      }
      throw error;
    }
  }

  /** After each action. A hidden tab's timers may never run again. */
  noteAction({ type }: Action): void {
    this.#isPlayed ||= !IDLE_ACTIONS.includes(type);
    if (document.hidden) void this.#saver.saveNow();
    else this.#saver.saveSoon();
  }

  takeOver(): Promise<void> {
    return this.#lock.steal();
  }

  /** Or else a tab that waits would one day write the erased progress back. */
  async spreadErasure(): Promise<void> {
    await this.#saver.saveNow();
    this.#erasures.postMessage(null);
  }

  #leave(): void {
    void this.#saver.saveNow(true);
    this.#lock.leave();
    this.#isWriter = false;
  }

  async #comeBack(): Promise<void> {
    await this.#lock.acquire();
    if (!this.#lock.isHeld) this.#reopen(false);
  }

  #noteTroubles(): void {
    const troubles = this.call((core) => core.troubles());
    if (troubles !== this.#troubles) this.onChange();
    this.#troubles = troubles;
  }

  async #openFolder(isWriter: boolean): Promise<boolean> {
    clearTimeout(this.#reopenTimer);
    const isOpen = await this.#folder.open(isWriter);
    this.#isWriter = isOpen && isWriter;
    if (!isOpen) this.#reopenTimer = setTimeout(() => this.#reopen(isWriter), RETRY_MS);
    return isOpen;
  }

  #reopen(isWriter: boolean): void {
    const reopen = async () => {
      if (this.#hasStopped || (isWriter && this.#isWriter)) return;
      if (this.#isWriter) await this.#standDown();
      if (!(await this.#openFolder(isWriter))) return;
      if (!this.#isPlayed) {
        this.#core?.free();
        this.#core = new Core(this.#folder);
      }
      this.call((core) => core.loadHistory());
      await this.#saver.saveNow();
      this.onChange();
    };
    this.#reopening = this.#reopening.then(reopen).catch(reportError);
  }

  /** The round goes on in the other tab, so this one leaves it. */
  async #standDown(): Promise<void> {
    this.#isWriter = false;
    this.call((core) => core.dispatch(JSON.stringify({ type: 'goHome' } satisfies Action), now()));
    this.#isPlayed = false;
    await this.#saver.saveNow();
    this.#isPlayed ||= this.#folder.hasChanges;
  }
}
