import type { Point } from './geometry';
import { Stroke } from './stroke';

/** A release further than this outside the board gives up the drag. */
const MARGIN_PX = 72;
/** A click this soon after a pointer is that pointer's echo. */
const ECHO_MS = 500;
const RIGHT_BUTTON = 2;

export interface GestureHandlers {
  pegAt(x: number): number;
  press(peg: number, at: Point): void;
  /** The pointer is here, and has left the place where it went down. */
  follow(at: Point, stroke: Stroke): void;
  /** The press is no tap. Told once. */
  drag(peg: number, start: Point): void;
  release(peg: number, dragged: boolean): void;
  cancel(): void;
  giveWay(): void;
  /** A peg was activated without a pointer, as by a screen reader. */
  tap(peg: number): void;
}

function pegUnder({ target }: Event): number | undefined {
  return target instanceof HTMLElement && target.dataset.peg ? Number(target.dataset.peg) : undefined;
}

/** Or a tap and then a hold, as in quick play, would bring up the magnifier of iOS whatever the styles say. */
function claim(touch: TouchEvent): void {
  if (touch.cancelable) touch.preventDefault();
}

/** Tap and drag as one gesture, for mouse, touch and pen. Gives the function that stops it. */
export function trackGestures(board: HTMLElement, handlers: GestureHandlers): () => void {
  let active: { id: number; stroke: Stroke; box: DOMRect } | undefined;
  let endedAt = -Infinity;
  const within = (box: DOMRect, event: PointerEvent) => ({
    x: event.clientX - box.left,
    y: event.clientY - box.top,
  });

  function cancel() {
    if (!active) return;
    active = undefined;
    handlers.cancel();
  }

  function down(event: PointerEvent) {
    if (event.buttons & RIGHT_BUTTON) return cancel();
    if (active?.stroke.isCarrying(event.timeStamp) || event.button !== 0) return;
    // Quick thumbs overlap, so a press that is still young was a tap.
    if (active?.stroke.hasRested(event.timeStamp)) handlers.giveWay();
    else if (active) handlers.release(active.stroke.peg, false);
    const box = board.getBoundingClientRect();
    const start = within(box, event);
    const peg = pegUnder(event) ?? handlers.pegAt(start.x);
    active = {
      id: event.pointerId,
      stroke: new Stroke(peg, start, event.timeStamp, event.pointerType === 'mouse'),
      box,
    };
    handlers.press(peg, start);
    try {
      board.setPointerCapture(event.pointerId);
    } catch {
      // A screen reader's simulated pointer cannot be captured, and never drags.
    }
  }

  function move(event: PointerEvent) {
    if (event.pointerId !== active?.id) return;
    // A second button comes as a move.
    if (event.buttons & RIGHT_BUTTON) return cancel();
    const { stroke, box } = active;
    const [at, wasDrag] = [within(box, event), stroke.isDrag];
    stroke.moveTo(at, handlers.pegAt(at.x), event.timeStamp);
    if (stroke.isDrag && !wasDrag) handlers.drag(stroke.peg, stroke.start);
    if (stroke.hasMoved) handlers.follow(at, stroke);
  }

  function up(event: PointerEvent) {
    endedAt = event.timeStamp;
    if (event.pointerId !== active?.id) return;
    move(event);
    if (!active) return;
    const { stroke, box } = active;
    const { x, y } = within(box, event);
    if (stroke.hasMoved && Math.max(-x, x - box.width, -y, y - box.height) > MARGIN_PX) return cancel();
    active = undefined;
    handlers.release(stroke.isDrag ? handlers.pegAt(x) : stroke.peg, stroke.isDrag);
  }

  function lost(event: PointerEvent) {
    if (event.pointerId === active?.id) cancel();
  }

  function click(event: MouseEvent) {
    const peg = pegUnder(event);
    if (peg !== undefined && !active && event.timeStamp - endedAt > ECHO_MS) handlers.tap(peg);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  board.addEventListener('pointerdown', down, options);
  board.addEventListener('pointermove', move, options);
  board.addEventListener('pointerup', up, options);
  board.addEventListener('pointercancel', lost, options);
  board.addEventListener('click', click, options);
  board.addEventListener('touchstart', claim, { ...options, passive: false });
  // After a rotation the finger is over some other peg than the player meant.
  addEventListener('resize', cancel, options);
  addEventListener('blur', cancel, options);
  return () => stop.abort();
}
