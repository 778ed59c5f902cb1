import { announce } from '../../state/announcer.svelte';
import { act, game } from '../../state/game.svelte';
import { t } from '../../text';

/** For each speed. Under a frame's length, a frame takes several steps. */
const STEP_MS = [1000, 420, 160, 45, 4];
const MOST_STEPS_AT_ONCE = 64;

/** Solve is a series of single steps paced from here, so stopping it is simply not asking again. */
export class Solving {
  #run = $state<symbol>();

  get isOn(): boolean {
    return this.#run !== undefined;
  }

  toggle(): void {
    const { round } = game.view;
    if (this.isOn && round) announce(t('heard-stopped', round));
    if (this.isOn) this.stop();
    else void this.#solve();
  }

  stop(): void {
    this.#run = undefined;
  }

  async #solve(): Promise<void> {
    const run = (this.#run = Symbol());
    let id: string | undefined;
    let steps = 1;
    while (this.#run === run) {
      const askedAt = performance.now();
      const { view, events } = await act({ type: 'solve', steps });
      if (!events.some((event) => event.type === 'moved') || view.round?.won) break;
      if (id === undefined) announce(t('heard-solving'));
      id = view.round?.id;
      do {
        await new Promise(requestAnimationFrame);
        steps = Math.floor((performance.now() - askedAt) / (STEP_MS[game.settings.solveSpeed] ?? 1));
      } while (steps < 1 && this.#run === run);
      steps = game.settings.solveSpeed === STEP_MS.length - 1 ? Math.min(steps, MOST_STEPS_AT_ONCE) : 1;
      // A second launch may have opened another puzzle meanwhile.
      if (game.view.round?.id !== id) break;
    }
    if (this.#run === run) this.stop();
  }
}

export const FASTEST_SPEED = STEP_MS.length - 1;
