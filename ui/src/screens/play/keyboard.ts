import { disksOn, resting } from '../../backend/stacks';
import type { RoundView } from '../../backend/types';
import { uiOf } from '../../modes';
import { type Shortcut, areShortcutsAsleep, isTyping, repeats, shortcutFor } from '../../platform/keys';
import { isApple } from '../../platform/system';
import { announce } from '../../state/announcer.svelte';
import { game } from '../../state/game.svelte';
import { sentences } from '../../text';
import { pegLabel } from '../../text/board';
import { readOut } from '../../text/events';
import type { Controls } from './controls.svelte';

/** A button reached with Tab takes Enter and Space as usual, and a slider its arrows. */
function belongsTo(target: Element, { type }: Shortcut): boolean {
  if (type === 'atCursor') return target.matches('button:not([data-peg])');
  return type === 'cursor' && target.matches('input');
}

/** These are the window's, or a browser's own. */
function isForWindow({ type }: Shortcut): boolean {
  return type === 'quit' || type === 'fullScreen';
}

/** Restart works from the pause screen and a result too. */
function isBlocked({ type }: Shortcut): boolean {
  return areShortcutsAsleep() || (type !== 'restart' && document.querySelector('dialog[open]') !== null);
}

function run(shortcut: Shortcut, round: RoundView, controls: Controls): void {
  const { pegs } = round.puzzle;
  switch (shortcut.type) {
    case 'peg':
      if (shortcut.peg > pegs) return;
      controls.cursor = shortcut.peg;
      return controls.play({ type: 'tap', peg: shortcut.peg });
    case 'cursor': {
      controls.cursor = Math.min(Math.max(controls.cursor + shortcut.by, 1), pegs);
      controls.showsCursor = true;
      const disks = disksOn(resting(round.stacks, round.held), controls.cursor);
      return announce(pegLabel(controls.cursor, pegs, disks));
    }
    case 'atCursor':
      controls.showsCursor = true;
      return controls.play({ type: 'tap', peg: controls.cursor });
    case 'solve':
      return controls.solving.toggle();
    case 'readBoard':
      return announce(sentences(uiOf(round.mode).standing?.(round.mode, round), readOut(round)));
    case 'undo':
    case 'redo':
    case 'hint':
    case 'restart':
      return controls.play({ type: shortcut.type });
  }
}

/** `area` is the board's place on the screen, which takes the focus when a key acts on a peg. */
export function pressKey(
  event: KeyboardEvent,
  round: RoundView,
  controls: Controls,
  area: HTMLElement,
): void {
  const { target } = event;
  const shortcut = shortcutFor(event, { isApple, singleKeys: game.settings.shortcuts });
  if (!shortcut || !(target instanceof Element) || isTyping(target)) return;
  if (isForWindow(shortcut) || isBlocked(shortcut) || belongsTo(target, shortcut)) return;
  event.preventDefault();
  if (event.repeat && !repeats(shortcut)) return;
  if (target !== area && (shortcut.type === 'peg' || shortcut.type === 'cursor')) area.focus();
  run(shortcut, round, controls);
}
