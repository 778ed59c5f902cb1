// "Don't count this game" changes the records while they are on show.
import type { Id, Question } from '../backend/types';
import { t } from '../text';
import { announce } from './announcer.svelte';
import { answerTo } from './answer.svelte';
import { act } from './game.svelte';

let changes = $state(0);

export async function countRound(id: Id, counts: boolean): Promise<void> {
  await act({ type: 'countRound', id, counts });
  changes++;
  announce(t(counts ? 'count-restored' : 'count-leftOut'));
}

/** An answer that is asked for again when a round begins or ceases to count. */
export function recordsAnswer<Q extends Question>(question: () => Q) {
  return answerTo(() => {
    void changes;
    return question();
  });
}
