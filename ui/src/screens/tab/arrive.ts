import type { Tab } from '../../host';
import { act, game } from '../../state/game.svelte';
import { followLink } from '../../state/link.svelte';

/** Before the first screen is drawn: a link opens its puzzle, and a reload comes back to the board or its result. */
export async function arrive(tab: Tab): Promise<void> {
  const { link, board: latest } = tab.arrival;
  // Another tab may have changed the player, and one player's board must not open for the next.
  const board = latest?.player === game.view.player?.id ? latest : undefined;
  if (link) {
    await followLink(link);
  } else if (board && 'result' in board) {
    await act({ type: 'recall', id: board.result });
  } else if (board) {
    const { view } = await act({ type: 'open', target: board.target });
    // Another tab may have finished the round, and a new one in its place would look like a loss.
    const hasGone = board.id !== undefined && board.id !== view.round?.id;
    await act({ type: hasGone ? 'goHome' : 'pause' });
  }
  tab.onLink((next) => void followLink(next));
}
