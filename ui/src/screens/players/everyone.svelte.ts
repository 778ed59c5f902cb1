import { answerTo } from '../../state/answer.svelte';
import { game } from '../../state/game.svelte';

/** The device's players, asked for again when the current one changes or is edited. */
export function everyone() {
  const player = $derived(game.view.player);
  return answerTo(() => {
    void player;
    return { type: 'players' };
  });
}
