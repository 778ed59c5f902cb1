<!-- A board on which any disk goes to any peg. -->
<script lang="ts">
  import type { PuzzleView } from '../../backend/types';
  import Board, { type BoardInput } from '../../board/Board.svelte';
  import { disksOn } from '../../board/position';
  import { announce } from '../../app/announcer.svelte';
  import { text } from '../../text';

  const {
    puzzle,
    position,
    onplace,
  }: { puzzle: PuzzleView; position: string; onplace: (disk: number, peg: number) => Promise<unknown> } =
    $props();

  let picked = $state<number>();
  let cursor = $state(1);
  let justPicked = false;
  const held = $derived(picked && picked <= position.length ? picked : null);

  function pick(peg: number, disk?: number) {
    cursor = peg;
    justPicked = !held;
    picked = held ?? disk ?? disksOn(position, peg).at(-1);
    if (justPicked && picked) announce(text.play.pickedUp(picked));
  }

  async function place(peg: number) {
    const disk = held;
    if (!disk) return;
    cursor = peg;
    await onplace(disk, peg);
    if (picked === disk) picked = undefined;
    announce(text.board.peg(peg, puzzle.pegs, disksOn(position, peg)));
  }

  const input: BoardInput = {
    press: pick,
    release: (peg, dragged) => (dragged || !justPicked) && void place(peg),
    tap: (peg) => (held ? void place(peg) : pick(peg)),
    cancel: () => (picked = undefined),
  };
</script>

<Board {puzzle} {position} {held} {cursor} {input} />
