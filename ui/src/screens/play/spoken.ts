import type { GameEvent, RoundView } from '../../backend/types';
import { text } from '../../text';

/** What a screen reader hears of one update: once, and nothing of a running Solve. */
export function spoken(events: GameEvent[], round: RoundView, isSolving: boolean): string {
  if (isSolving || round.won || events.length === 0) return '';
  const sentences = events.map((event) => text.play.heard(event, round));
  if (events.some((event) => event.type === 'moved')) {
    if (round.mode.type === 'lesson') sentences.push(text.learn.afterMove(round.mode.lesson, round.moves));
    if (round.mode.type === 'practice' && round.moves === 1)
      sentences.push(text.review.practice(round.mode.found));
  }
  return sentences.filter(Boolean).join(' ');
}

/** What it hears when a round comes up. */
export function opening(round: RoundView): string {
  const { mode } = round;
  if (mode.type === 'lesson')
    return `${text.learn.prompt(mode.lesson, round.moves)} ${text.play.readOut(round)}`;
  return mode.type === 'practice'
    ? `${text.review.practice(null)} ${text.play.readOut(round)}`
    : text.play.readOut(round);
}
