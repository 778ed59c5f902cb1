import type { GameEvent, Settings } from '../backend/types';
import { haptics } from './haptics';
import { sound } from './sound';
import { isPhone } from './system';

function play(output: typeof sound, event: GameEvent): void {
  if (event.type === 'pickedUp') output.lift(event.disk);
  else if (event.type === 'putBack') output.land(event.disk);
  else if (event.type === 'moved') output.land(event.moved.disk);
  else if (event.type === 'refused') output.refuse();
  else if (event.type === 'won') output.win();
}

/** Sound and haptics for what just happened, after the board has shown it. */
export function playFeedback(events: GameEvent[], settings: Settings): void {
  const latest = events.slice(-2);
  if (latest.length === 0) return;
  setTimeout(() => {
    for (const event of latest) {
      const isBySolve = event.type === 'moved' && event.by === 'solve';
      if (settings.sound) play(sound, event);
      if (settings.haptics && isPhone && !isBySolve) play(haptics, event);
    }
  });
}
