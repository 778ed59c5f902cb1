import type { GameEvent, Settings } from '../backend/types';
import { type Haptic, host } from '../host';
import { sound } from './sound';

/** `disk` gives a sound its pitch. */
function cueFor(event: GameEvent): { kind: Haptic; disk: number } | undefined {
  if (event.type === 'pickedUp') return { kind: 'lift', disk: event.disk };
  if (event.type === 'putBack') return { kind: 'land', disk: event.disk };
  if (event.type === 'moved') return { kind: 'land', disk: event.moved.disk };
  if (event.type === 'refused' || event.type === 'slipped') return { kind: 'refuse', disk: 1 };
  return event.type === 'won' ? { kind: 'win', disk: 1 } : undefined;
}

/** Sound and haptics for what just happened, after the board has shown it. */
export function playFeedback(events: GameEvent[], settings: Settings): void {
  const latest = events.slice(-2);
  if (latest.length === 0) return;
  setTimeout(() => {
    for (const event of latest) {
      const cue = cueFor(event);
      const isBySolve = event.type === 'moved' && event.by === 'solve';
      if (event.type === 'solved' && settings.sound) sound.solved();
      if (cue && settings.sound) sound[cue.kind](cue.disk);
      if (cue && settings.haptics && !isBySolve) host.vibrate?.(cue.kind);
    }
  });
}
