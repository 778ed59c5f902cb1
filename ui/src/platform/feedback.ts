import { disksOn, isMagnet, sizeOf } from '../backend/stacks';
import type { GameEvent, Settings, Stacks } from '../backend/types';
import { type Haptic, host } from '../host';
import { sound } from './sound';

interface Cue {
  kind: Haptic;
  /** Where the sound is not that of its kind. */
  sound?: 'snap' | 'repel';
  /** Gives a sound its pitch. */
  disk: number;
}

function landing(disk: number, peg: number, stacks: Stacks): Cue {
  const under = disksOn(stacks, peg).at(-2);
  return { kind: 'land', disk, sound: under && isMagnet(under) ? 'snap' : undefined };
}

function cueFor(event: GameEvent, stacks: Stacks): Cue | undefined {
  if (event.type === 'pickedUp') return { kind: 'lift', disk: sizeOf(event.disk) };
  if (event.type === 'putBack') return landing(sizeOf(event.disk), event.peg, stacks);
  if (event.type === 'moved') return landing(event.moved.disk, event.moved.to, stacks);
  if (event.type === 'refused' && event.reason.type === 'likeSides')
    return { kind: 'refuse', sound: 'repel', disk: 1 };
  if (event.type === 'refused' || event.type === 'slipped') return { kind: 'refuse', disk: 1 };
  return event.type === 'won' ? { kind: 'win', disk: 1 } : undefined;
}

/** Sound and haptics for what just happened, after the board has shown it. */
export function playFeedback(events: GameEvent[], settings: Settings, stacks: Stacks = []): void {
  const latest = events.slice(-2);
  if (latest.length === 0) return;
  setTimeout(() => {
    for (const event of latest) {
      const cue = cueFor(event, stacks);
      const isBySolve = event.type === 'moved' && event.by === 'solve';
      if (event.type === 'solved' && settings.sound) sound.solved();
      if (cue && settings.sound) sound[cue.sound ?? cue.kind](cue.disk);
      if (cue && settings.haptics && !isBySolve) host.vibrate?.(cue.kind);
    }
  });
}
