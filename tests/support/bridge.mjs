// The real hanoi-core, in a process of its own. See src-tauri/core/examples/bridge.rs.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../scripts/lib/run.mjs';
import { taps } from './solution.mjs';

export class Bridge {
  #process = spawn(join(root, 'target/debug/examples/bridge'), { stdio: ['pipe', 'pipe', 'inherit'] });
  #waiting = [];

  constructor() {
    createInterface({ input: this.#process.stdout }).on('line', (line) =>
      this.#waiting.shift()(JSON.parse(line)),
    );
  }

  request(request) {
    if (this.#process.stdin.writable) this.#process.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** A bare word is an action without fields. Gives the view. */
  async act(action) {
    return (await this.request({ action: typeof action === 'string' ? { type: action } : action })).view;
  }

  /** One tap for each digit, about `ms` apart. */
  async tap(pegs, ms = 0) {
    const digits = [...pegs.replaceAll(' ', '')];
    await Promise.all(
      digits.flatMap((peg, index) => [
        this.request({ wait: ms + ((index * index * 37) % 101) * Math.round(ms / 60) }),
        this.act({ type: 'tap', peg: Number(peg) }),
      ]),
    );
  }

  async win(ms = 200) {
    await this.tap(taps((await this.act('refresh')).round.position), ms);
  }

  close() {
    this.#process.stdin.end();
  }
}
