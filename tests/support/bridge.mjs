// The real hanoi-core, in a process of its own. See src-tauri/core/examples/bridge.rs.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../scripts/lib/run.mjs';
import { taps } from './solution.mjs';

export const TODAY = Date.parse('2026-12-25T08:48:00Z');

export class Bridge {
  #process;
  #waiting = [];

  constructor(seed = 0) {
    this.#process = spawn(join(root, 'target/debug/examples/bridge'), [seed], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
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

  async winLevels(levels, ms) {
    for (let level = 0; level < levels; level++) {
      await this.act('openCampaign');
      await this.win(ms);
    }
  }

  close() {
    this.#process.stdin.end();
  }
}

/** The progress file of another device, once it has been played on. */
export async function fileOfAnotherDevice(play) {
  const core = new Bridge(1_000_000);
  await core.request({ date: TODAY });
  await play(core);
  const file = await core.request({ export: 'progress' });
  core.close();
  return file;
}
