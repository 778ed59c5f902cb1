// One tab's game, from when it takes over until another tab does.
import { Core } from '#core';
import type { Action } from '../../backend/types';
import { connectEarly } from './database';
import { Folder, LONGEST_LANDING_MS, type Unlanded } from './folder';
import { askForGame, holdLock, releaseLock, whenAsked, withdraw } from './handover';
import { reload } from './history';
import { now } from './now';
import { Saver } from './saver';
import { shown, sleep } from './waiting';

/** What has not landed by then goes to the other tab in the answer. */
const LAST_SAVE_MS = 1_000;

export class Session {
  /** For changes that the page did not ask for. */
  onChange: () => void = () => undefined;
  /** The core has crashed, and what it holds can no longer be trusted. */
  onCrash: () => void = () => undefined;

  #tellReplaced?: () => void;
  /** Another tab has the game. This one saves nothing more, and only a reload takes the game back. */
  readonly replaced = new Promise<void>((resolve) => (this.#tellReplaced = resolve));
  #folder = new Folder();
  #saver = new Saver(this.#folder, {
    call: (work) => this.call(work),
    hasStopped: () => !this.#core || !this.#hasHistory || this.#isReplaced,
    afterTick: () => this.#afterTick(),
    onTurnEnded: () => this.#loseTurn(),
  });
  #core: Core | undefined;
  #isReplaced = false;
  /** No action comes before it, so until then there is nothing to save. */
  #hasHistory = false;
  #troubles = '';
  /** The former tab handed over play that it could not save, and nothing has landed since. */
  #holdsUnsavedPlay = false;

  /** The files are read while the module loads. A tab that is opened in the background waits to be seen. */
  async start(moduleLoaded: Promise<unknown>): Promise<void> {
    connectEarly();
    const handedOver = shown().then(askForGame);
    const opened: Promise<void> = handedOver.then((unlanded) => {
      this.#holdsUnsavedPlay = !!unlanded?.changes.size;
      whenAsked(() => Promise.allSettled([opened, started]).then(() => this.#giveUp()));
      return this.#folder.open(unlanded);
    });
    const started = Promise.all([opened, moduleLoaded]).then(async () => {
      const core = new Core(this.#folder);
      if (core.hasShortHistory()) {
        await this.#folder.readHistory(core.folder());
        core.loadHistory();
      }
      this.#core = core;
      this.#troubles = core.troubles();
    });
    await started;

    this.#folder.onRead = () => void this.#saver.saveNow().then(this.onChange);
    addEventListener('beforeunload', (event) => this.#wouldLoseProgress && event.preventDefault());
    addEventListener('pagehide', () => this.#leave());
    addEventListener('pageshow', ({ persisted }) => void (persisted && this.#comeBack()));
    addEventListener('focus', () => void this.#comeBack());
    document.addEventListener('visibilitychange', () => void this.#comeBack());
  }

  /** `run` makes the call, which holds the page if the history is long. */
  async loadHistory(run: (work: (core: Core) => void) => Promise<void>): Promise<void> {
    await this.#folder.readHistory(this.call((core) => core.folder()));
    await run((core) => core.loadHistory());
    this.#hasHistory = true;
  }

  /** The core reads files at once, so a player's history is fetched before a switch. A stuck database is not waited for. */
  async readHistory(folder: string): Promise<void> {
    await Promise.race([this.#folder.readHistory(folder), sleep(LONGEST_LANDING_MS)]);
  }

  get isSafeToReload(): boolean {
    return !this.#core || (!this.#folder.isBehind && !this.#wouldLoseProgress);
  }

  get #wouldLoseProgress(): boolean {
    if (this.#isReplaced) return false;
    return this.#holdsUnsavedPlay || this.#saver.isLate || !!this.#core?.hasUnsavedProgress();
  }

  call<T>(work: (core: Core) => T): T {
    if (!this.#core) throw new Error('The core is not running.');
    try {
      if (this.#core.pauseIfSlept(now())) queueMicrotask(this.onChange);
      return work(this.#core);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        this.#core = undefined;
        this.onCrash();
      }
      throw error;
    }
  }

  /** After each action. A hidden tab's timers may never run again. */
  save(): void {
    if (document.hidden) void this.#saver.saveNow();
    else this.#saver.saveSoon();
  }

  #afterTick(): void {
    if (!this.#folder.isBehind) {
      this.#holdsUnsavedPlay = false;
      // A phone freezes a hidden tab, and one that opens then must not wait for it.
      if (document.hidden) releaseLock();
    }
    const troubles = this.call((core) => core.troubles());
    if (troubles !== this.#troubles) this.onChange();
    this.#troubles = troubles;
  }

  /** A page that the browser keeps for its Back button must hold nothing. */
  #leave(): void {
    void this.#saver.saveNow(true);
    releaseLock();
  }

  /** A tab that was frozen has not heard of the one that took over, so the database is asked. */
  async #comeBack(): Promise<void> {
    if (document.hidden) return;
    if (!this.#isReplaced && (await this.#folder.hasLostTurn())) this.#loseTurn();
    if (this.#isReplaced) reload();
    else holdLock();
  }

  async #giveUp(): Promise<Unlanded> {
    if (this.#core)
      this.call((core) => core.dispatch(JSON.stringify({ type: 'pause' } satisfies Action), now()));
    const saved = this.#saver.saveNow();
    this.#standDown();
    await Promise.race([saved, sleep(LAST_SAVE_MS)]);
    return this.#folder.unlanded;
  }

  #loseTurn(): void {
    this.#standDown();
    withdraw();
  }

  #standDown(): void {
    this.#isReplaced = true;
    this.#tellReplaced?.();
  }
}
