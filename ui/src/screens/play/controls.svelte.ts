import type { Action } from '../../backend/types';
import type { BoardInput } from '../../board/Board.svelte';
import { send } from '../../state/game.svelte';
import { Solving } from './solving.svelte';

/** The way from any input to the round, and the cursor that follows it. */
export class Controls {
  cursor = $state(1);
  showsCursor = $state(false);
  readonly solving = new Solving();

  /** Every input that acts on the round comes through here, and so stops Solve. */
  readonly play = (action: Action): void => {
    this.solving.stop();
    send(action);
  };

  readonly pointer: BoardInput = {
    press: (peg) => this.#point({ type: 'press', peg }),
    release: (peg, dragged) => this.#point({ type: 'release', peg, dragged }),
    tap: (peg) => this.#point({ type: 'tap', peg }),
    cancel: () => this.play({ type: 'putBack' }),
    giveWay: () => this.play({ type: 'giveWay' }),
    focus: (peg) => (this.cursor = peg),
  };

  #point(action: Action & { peg: number }): void {
    this.cursor = action.peg;
    this.showsCursor = false;
    this.play(action);
  }
}
