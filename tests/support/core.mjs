// The game in a tab of the open site, reached behind the page's back.
import { taps, waysIn } from './solution.mjs';

export const TODAY = Date.parse('2026-12-25T08:48:00Z');

/** Runs in the page: its clocks run as usual from `date`, and can be put forward. */
export function installClock(date) {
  const [monotonic, wall] = [performance.now.bind(performance), Date.now];
  const clock = (window.clock = { skippedMs: 0, aheadMs: date - wall() });
  performance.now = () => monotonic() + clock.skippedMs;
  Date.now = () => wall() + clock.aheadMs + clock.skippedMs;
}

/** The action that opens a mode. */
export function opening(type, fields = {}) {
  return { type: 'open', target: { type, ...fields } };
}

export class Core {
  constructor(page) {
    this.page = page;
  }

  /** One of the calls in inside.mjs. */
  call(name, argument) {
    return this.page.evaluate(([name, argument]) => window.inside[name](argument), [name, argument]);
  }

  /** A bare word is an action without fields. Gives the view, which the page does not get. */
  act(action) {
    return this.call('act', typeof action === 'string' ? { type: action } : action);
  }

  addPlayer(name) {
    return this.call('changePlayer', { type: 'add', name, imports: false });
  }

  ask(question) {
    return this.call('ask', question);
  }

  /** Lets the page see what was done. */
  show() {
    return this.call('show');
  }

  exported() {
    return this.call('exported');
  }

  wait(ms) {
    return this.page.evaluate((ms) => void (window.clock.skippedMs += ms), ms);
  }

  /** Lets a running clock run, in steps too short to be taken for sleep. */
  async think(ms) {
    for (let left = ms; left > 0; left -= 15_000) {
      await this.wait(Math.min(left, 15_000));
      await this.act('refresh');
    }
  }

  setDate(instant) {
    return this.page.evaluate(
      (date) => void (window.clock.aheadMs += date - Date.now()),
      Date.parse(instant),
    );
  }

  /** One tap for each digit, about `ms` apart. */
  tap(pegs, ms = 0) {
    const afterMs = (index) => ms + ((index * index * 37) % 101) * Math.round(ms / 60);
    const digits = [...pegs.replaceAll(' ', '')];
    return this.call(
      'tap',
      digits.map((peg, index) => ({ peg: Number(peg), afterMs: afterMs(index) })),
    );
  }

  async win(ms = 200) {
    await this.tap(taps((await this.act('refresh')).round.position), ms);
  }

  /** The taps of a shortest way in any puzzle, from the hints of a practice that leaves no trace. */
  async bestTaps() {
    const { puzzle, stacks } = (await this.act('refresh')).round;
    let view = await this.act(opening('practice', { code: puzzle.code, position: stacks }));
    let way = '';
    while (!view.round.won) {
      const { from, to } = (await this.act('hint')).round.hint.best;
      way += `${from}${to}`;
      view = await this.act({ type: 'solve', steps: 1 });
    }
    await this.act({ type: 'back', from: view.board });
    await this.act('resume');
    return way;
  }

  async #ways() {
    const { puzzle, position } = (await this.act('refresh')).round;
    return waysIn(puzzle.code, position);
  }

  /** Plays on in a run of Rush: `*` solves a puzzle, and `x` slips. */
  async rush(plan, ms = 100) {
    for (const step of plan) {
      await this.tap((await this.#ways())[step === 'x' ? 'slip' : 'taps'], ms);
      await this.wait(250);
      await this.act('refresh');
      await this.wait(250);
    }
  }

  async winLevels(levels, ms) {
    for (let level = 0; level < levels; level++) {
      await this.act(opening('campaign'));
      await this.win(ms);
    }
  }
}
