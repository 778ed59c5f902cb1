// Stops input that was meant for what was on the screen a moment ago, and would land on what is there now.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

interface Press {
  /** Its latest event: where and when it went down, and then came up. */
  event: PointerEvent;
  /** As it went down. */
  scene: Element[];
}

/** Each screen has a heading of its own. `data-scene` marks a part that moves others as it comes or goes. */
function scene(): Element[] {
  return [...document.querySelectorAll('h1, dialog[open], [data-scene]')];
}

function hasChanged(before: Element[]): boolean {
  const now = scene();
  return now.length !== before.length || now.some((element, index) => element !== before[index]);
}

function isCloseBehind(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp <= DOUBLE_TAP_MS && distance <= DOUBLE_TAP_PX;
}

/** A result fades in once the winning disk has landed. */
function isUnseen(target: EventTarget | null): boolean {
  const dialog = target instanceof Element && target.closest('dialog');
  return !!dialog && Number(getComputedStyle(dialog).opacity) < 0.5;
}

/** A double tap is one tap, and a dialog takes no key or touch before it can be seen. */
export function guardAgainstDoubleTaps(): void {
  let last: Press | undefined;
  /** Of the press that is down. The screen may change between its start and its click. */
  let isStray = () => false;

  function stopStray(event: Event) {
    if (!isStray()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function down(event: PointerEvent) {
    const first = last && isCloseBehind(last.event, event) ? last : undefined;
    const isBlind = event.pointerType === 'touch' && isUnseen(event.target);
    isStray = () => isBlind || (!!first && hasChanged(first.scene));
    if (!isStray()) last = { event, scene: scene() };
    stopStray(event);
  }

  function up(event: PointerEvent) {
    if (last?.event.type === 'pointerdown' && last.event.pointerId === event.pointerId) last.event = event;
  }

  function click(event: MouseEvent) {
    // A screen reader's click has no press of its own.
    if (event.detail > 0) stopStray(event);
    isStray = () => false;
  }

  function key(event: KeyboardEvent) {
    last = undefined;
    if (isUnseen(event.target)) event.preventDefault();
  }

  addEventListener('pointerdown', down, true);
  addEventListener('mousedown', stopStray, true);
  addEventListener('pointerup', up, true);
  addEventListener('click', click, true);
  addEventListener('keydown', key, true);
}
