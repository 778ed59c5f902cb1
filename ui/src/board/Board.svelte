<!-- Draws what it is given, and reports what is touched. It knows no rule. -->
<script lang="ts" module>
  export interface BoardInput {
    /** `disk` is the one under the pointer, if any. */
    press(peg: number, disk?: Piece): void;
    /** That press has become a drag. */
    drag(peg: number, disk?: Piece): void;
    release(peg: number, dragged: boolean): void;
    tap(peg: number): void;
    cancel(): void;
    /** A press that only rested is followed by another. */
    giveWay(): void;
    focus?(peg: number): void;
  }

  /** What a coach draws on it. */
  export interface Coaching {
    /** The move to make. */
    hint?: Move;
    /** Disks 1 to this stand out. */
    block?: number;
    /** The pegs that disk 1 visits in turn. */
    circuit?: number[];
    /** The goal's outlines, where the goal is a tower. */
    outlinesTower?: boolean;
    flagsGoal?: boolean;
    /** A ghost hand makes the hint's move. */
    showsHand?: boolean;
  }
</script>

<script lang="ts">
  import {
    disksOn,
    idOf,
    isMagnet,
    isOnTwin,
    isSame,
    kindOf,
    pegOf,
    placed,
    resting,
    sizeOf,
    towerOn,
    upTo,
  } from '../backend/stacks';
  import type { Disk as Piece, Move, PuzzleView, Stacks } from '../backend/types';
  import { t } from '../text';
  import { pegLabel, readPosition } from '../text/board';
  import Disk from './Disk.svelte';
  import Flag from './Flag.svelte';
  import Ghosts from './Ghosts.svelte';
  import GoalPlan from './GoalPlan.svelte';
  import Hand from './Hand.svelte';
  import Signs from './Signs.svelte';
  import Peg from './Peg.svelte';
  import Rings from './Rings.svelte';
  import Stand from './Stand.svelte';
  import { type Point, layOut, shapeOf } from './geometry';
  import { trackGestures } from './gesture';
  import { Motion, type Target } from './motion';
  import { type Sky, followSky } from './sky';

  interface Props extends Coaching {
    stacks: Stacks;
    /** The same in the notation, for a program that drives the page. */
    position?: string;
    puzzle?: PuzzleView;
    isPicture?: boolean;
    numbered: boolean;
    /** Nothing is animated. */
    isStill: boolean;
    input?: BoardInput;
    /** As it is in the hand. */
    held?: Piece | null;
    /** For each peg, the pegs that can take its top disk. */
    targets?: number[][];
    /** The peg that a held disk waits over. */
    cursor?: number;
    showsCursor?: boolean;
    /** Told where the board stands, for a scene to be drawn behind it. */
    onsky?: (sky: Sky | undefined) => void;
  }

  const {
    stacks,
    position,
    puzzle,
    isPicture = false,
    numbered,
    isStill,
    input,
    held = null,
    targets,
    cursor = 1,
    showsCursor = false,
    hint,
    block,
    circuit,
    outlinesTower = false,
    flagsGoal = false,
    showsHand = false,
    onsky,
  }: Props = $props();

  let root = $state<HTMLElement>();
  let area = $state.raw<DOMRectReadOnly>();
  let pointer = $state.raw<{ at: Point; from: number; isDrag: boolean }>();
  /** The peg under a press that has not been answered yet. */
  let pressed = $state<number>();

  const motion = new Motion();
  const width = $derived(area?.width ?? 0);
  const height = $derived(area?.height ?? 0);
  const { pegs, disks, sizes, isThick } = $derived(shapeOf(stacks));
  const goal = $derived(targets && puzzle?.goal);
  const goalStack = $derived(goal ? Math.max(...goal.map((stack) => stack.length)) : 0);
  const latestGeometry = $derived(
    layOut(width, height, { pegs, disks, sizes, isThick, isPicture, goalStack }),
  );
  // Were it derived, every move would have Svelte check each path of the drawing for a change.
  // svelte-ignore state_referenced_locally
  let geometry = $state.raw(latestGeometry);
  $effect.pre(() => {
    geometry = latestGeometry;
  });
  const onPegs = $derived(resting(stacks, held));
  const hinted = $derived(hint && disksOn(stacks, hint.from).at(-1));
  const drawn = $derived(placed(stacks).map(({ disk }) => (held && isSame(disk, held) ? held : disk)));
  const source = $derived(held ? pegOf(stacks, held) : pressed);
  const open = $derived(source && targets?.[source - 1]?.length ? targets[source - 1] : undefined);
  const goalPegs = $derived(puzzle?.goalPegs ?? []);
  const outlined = $derived(goal || (outlinesTower && puzzle ? towerOn(goalPegs[0], puzzle) : undefined));

  function placeOf(disk: Piece): Target {
    const kind = kindOf(disk);
    if (isSame(disk, held)) return { x: geometry.pegX(cursor), y: geometry.liftY, kind, snaps: false };
    const peg = pegOf(stacks, disk);
    const level = disksOn(onPegs, peg).findIndex((each) => isSame(each, disk));
    return { ...geometry.slot(peg, level), kind, snaps: level > 0 && isMagnet(disk) };
  }

  $effect(() => {
    if (width > 0) motion.show(new Map(drawn.map((disk) => [idOf(disk), placeOf(disk)])), geometry, isStill);
  });

  $effect(() => {
    if (!root || !onsky) return;
    if (width === 0) return onsky(undefined);
    const { left, width: across, floor, depth, column, pegX } = geometry;
    const pegXs = upTo(pegs).map((peg) => pegX(peg) - left);
    const sky = { left, width: across, height: floor - depth - column * 0.09, gap: pegX(1.5) - left, pegXs };
    return followSky(root, sky, onsky);
  });

  $effect(() => {
    // A disk from another peg stays where it is, unless a drag finds nothing else to take.
    const isCarried =
      pointer && (pointer.from === source || (pointer.isDrag && disksOn(stacks, pointer.from).length === 0));
    if (held && pointer && isCarried) motion.follow(idOf(held), pointer.at);
    else motion.letGo();
  });

  $effect(() => {
    if (held) pressed = undefined;
  });

  function gestures(element: HTMLElement) {
    const end = () => (pointer = pressed = undefined);
    const diskAt = (peg: number, at: Point) => geometry.diskAt(disksOn(onPegs, peg), at.y);
    return trackGestures(element, {
      pegAt: (x) => geometry.pegAt(x),
      press(peg, at) {
        pressed = held ? undefined : peg;
        input?.press(peg, diskAt(peg, at));
      },
      drag: (peg, start) => input?.drag(peg, diskAt(peg, start)),
      follow: (at, { peg, isDrag }) => (pointer = { at, from: peg, isDrag }),
      release(peg, dragged) {
        end();
        input?.release(peg, dragged);
      },
      cancel() {
        end();
        input?.cancel();
      },
      giveWay() {
        end();
        input?.giveWay();
      },
      tap: (peg) => input?.tap(peg),
    });
  }

  export function shake(): void {
    if (held) motion.shake(idOf(held));
  }

  export function pushAway(): void {
    if (held) motion.pushAway(idOf(held));
  }
</script>

<!-- The pegs are drawn between the two halves, and so pass through a disk wherever it is. -->
{#snippet halves(half: 'far' | 'near')}
  {#each drawn as disk (idOf(disk))}
    <Disk
      {disk}
      {half}
      {motion}
      size={geometry.sizeOf(disk)}
      numbered={numbered && !isPicture}
      lit={block ? sizeOf(disk) <= block : isSame(disk, hinted)}
      dimmed={!!block && sizeOf(disk) > block + 1}
      hasShadow={!isSame(disk, held) && !isOnTwin(stacks, disk)}
    />
  {/each}
{/snippet}

<div
  class={['board', { playable: input, holding: held }]}
  dir="ltr"
  bind:this={root}
  bind:contentRect={area}
  role={input ? 'region' : 'img'}
  aria-label={input ? t('board-name') : readPosition(stacks)}
  data-testid={targets && 'board'}
  data-code={targets && puzzle?.code}
  data-position={position}
  data-animated={isPicture ? undefined : true}
  data-held={input && (held ? sizeOf(held) : '')}
  {@attach input && gestures}
>
  {#if width > 0}
    <div class="drawing" aria-hidden="true">
      <Stand {geometry} {pegs} labelled={!isPicture} {goalPegs} rules={puzzle?.rules ?? 'classic'} />
      {#if !isPicture}<Rings {geometry} {pegs} {open} />{/if}
      {@render halves('far')}
      <svg aria-hidden="true">
        {#each flagsGoal ? goalPegs : [] as peg (peg)}<Flag {geometry} {peg} />{/each}
        {#each upTo(pegs) as peg (peg)}
          <Peg x={geometry.pegX(peg)} top={geometry.pegTop} foot={geometry.floor} width={geometry.pegWidth} />
        {/each}
      </svg>
      {#if !isPicture}<Signs
          {geometry}
          {pegs}
          {open}
          {hint}
          {circuit}
          cursor={showsCursor ? cursor : undefined}
        />{/if}
      {@render halves('near')}
      {#if hint || outlined}<Ghosts {geometry} {pegs} {stacks} {hint} goal={outlined} />{/if}
      {#if hint && hinted && showsHand}
        {const to = $derived(geometry.slot(hint.to, disksOn(onPegs, hint.to).length))}
        <Hand {geometry} disk={hinted} from={placeOf(hinted)} {to} />
      {/if}
    </div>
    {#if goal}<GoalPlan {geometry} {pegs} {goal} />{/if}
  {/if}
  {#if input}
    {#each upTo(pegs) as peg (peg)}
      <button
        data-peg={peg}
        data-testid="peg-{peg}"
        aria-label={pegLabel(peg, pegs, disksOn(onPegs, peg), goalPegs.includes(peg))}
        style:left="{geometry.pegX(peg) - geometry.column / 2}px"
        style:width="{geometry.column}px"
        onfocus={() => input.focus?.(peg)}
      ></button>
    {/each}
  {/if}
</div>

<style>
  .board,
  .drawing {
    position: absolute;
    inset: 0;
  }

  /* WebKitGTK takes a group or a plain block for text, miscounts this one's, and crashes when Orca asks. */
  .board {
    display: flex;
  }

  .drawing {
    pointer-events: none;
    isolation: isolate;
  }

  /* Each layer of the drawing lies over the whole board, unless it says otherwise. */
  .drawing > :global(svg) {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .playable {
    touch-action: none;
    cursor: grab;
  }

  .holding {
    cursor: grabbing;
  }

  button {
    position: absolute;
    top: 0;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
    cursor: inherit;
  }
</style>
