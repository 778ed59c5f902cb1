import { pegOf } from '../../backend/stacks';
import type { Action, RoundView } from '../../backend/types';
import type { BoardInput } from '../../board/Board.svelte';
import { uiOf } from '../../modes';
import { game, send } from '../../state/game.svelte';
import { Solving } from './solving.svelte';

/** The way from any input to the round, and the cursor that follows it. */
export class Controls {
  cursor = $state(1);
  showsCursor = $state(false);
  /** A hint was asked for, and waits for the player to accept its cost. */
  isHintWaiting = $state(false);
  readonly solving = new Solving();
  /** The latest input was a pointer coming up. */
  #hasReleased = false;
  #wayBack?: ReturnType<typeof setTimeout>;

  /** Every input that acts on the round comes through here, and so stops Solve. */
  readonly play = (action: Action): void => {
    this.solving.stop();
    this.#hasReleased = action.type === 'release';
    const mode = game.view.round?.mode;
    if (action.type === 'hint' && mode && uiOf(mode).hintQuestion?.(mode)) this.isHintWaiting = true;
    else send(action);
  };

  readonly pointer: BoardInput = {
    press: (peg) => this.#point({ type: 'press', peg }),
    drag: (peg) => this.#point({ type: 'drag', peg }),
    release: (peg, dragged) => this.#point({ type: 'release', peg, dragged }),
    tap: (peg) => this.#point({ type: 'tap', peg }),
    cancel: () => this.play({ type: 'putBack' }),
    giveWay: () => this.play({ type: 'giveWay' }),
    focus: (peg) => (this.cursor = peg),
  };

  readonly answerHint = (isYes: boolean): void => {
    this.isHintWaiting = false;
    if (isYes) send({ type: 'hint' });
  };

  /** A refused disk goes back over its own peg, since a drag from the other would take that peg's disk. */
  noteRefusal({ held, stacks }: RoundView, lingersMs: number): void {
    if (!held || !this.#hasReleased) return;
    const refusing = this.cursor;
    const goBack = () => {
      if (this.cursor === refusing) this.cursor = pegOf(stacks, held);
    };
    if (lingersMs > 0) this.#wayBack = setTimeout(goBack, lingersMs);
    else goBack();
  }

  #point(action: Action & { peg: number }): void {
    clearTimeout(this.#wayBack);
    this.cursor = action.peg;
    this.showsCursor = false;
    this.play(action);
  }
}
