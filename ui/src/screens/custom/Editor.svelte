<!-- A board on which any disk goes to any peg. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { disksOn } from '../../backend/stacks';
  import type { PuzzleView, Side, Stacks, Touch } from '../../backend/types';
  import type { BoardInput } from '../../board/Board.svelte';
  import GameBoard from '../../parts/GameBoard.svelte';
  import { announce } from '../../state/announcer.svelte';
  import { t } from '../../text';
  import { fullName, pegLabel } from '../../text/board';
  import { draft } from './draft.svelte';

  const { puzzle, stacks, side }: { puzzle: PuzzleView; stacks: Stacks; side: Side } = $props();

  let cursor = $state(1);

  async function touch(touch: Touch & { peg: number }) {
    cursor = touch.peg;
    const event = await draft.touch(touch);
    if (event?.type === 'pickedUp') announce(t('heard-pickedUp', { disk: fullName(event.disk) }));
    if (event?.type === 'placed') announce(pegLabel(event.peg, puzzle.pegs, disksOn(stacks, event.peg)));
  }

  const putBack = () => void draft.touch({ type: 'putBack' });
  const input: BoardInput = {
    press: (peg, disk) => touch({ type: 'press', side, peg, disk: disk ?? null }),
    drag: (peg, disk) => touch({ type: 'drag', side, peg, disk: disk ?? null }),
    release: (peg, dragged) => touch({ type: 'release', side, peg, dragged }),
    tap: (peg) => touch({ type: 'tap', side, peg }),
    cancel: putBack,
    giveWay: () => void draft.touch({ type: 'giveWay' }),
  };

  onMount(() => putBack);
</script>

<GameBoard {puzzle} {stacks} held={draft.current?.hand?.disk} {cursor} {input} />
