import { isMagnet, sizeOf } from '../backend/stacks';
import type { Disk, Stacks } from '../backend/types';

export interface Point {
  x: number;
  y: number;
}

/** The toy is seen from a little above: a circle is this much as tall as it is wide. */
export const TILT = 0.2;
/** Of a column's width. */
const BASE_RADIUS = 0.56;
const WIDEST_DISK = 0.9;

export interface DiskSize {
  width: number;
  height: number;
  tilt: number;
  /** The width of the peg that it fits. */
  pegWidth: number;
}

/** `from` and `to` are the centres of its round ends, on its top at height `y`. */
export type Slab = Record<'from' | 'to' | 'y' | 'radius' | 'depth' | 'thickness', number>;

/** Where a goal that is not a tower is shown, under the base. */
export interface PlanPlace {
  top: number;
  height: number;
  /** The height of one disk in it. */
  row: number;
  /** Where there is no room to stack them, a peg's disks stand side by side. */
  isStacked: boolean;
}

/** Where everything on a board is, in pixels from its top left corner. Points are centres. */
export interface Geometry {
  left: number;
  width: number;
  column: number;
  tilt: number;
  diskHeight: number;
  pegWidth: number;
  pegTop: number;
  /** The middle of the base's top, where the pegs stand. */
  floor: number;
  base: Slab;
  /** The base's top reaches this far behind and before the floor. */
  depth: number;
  frontHeight: number;
  markSize: number;
  /** A disk at this height is clear of the pegs and their marks. */
  liftY: number;
  plan: PlanPlace;
  pegX(peg: number): number;
  /** The peg whose column holds `x`; the outer ones reach to the edges. */
  pegAt(x: number): number;
  sizeOf(disk: Disk): DiskSize;
  /** `level` counts from 0 at the floor. */
  slot(peg: number, level: number): Point;
  /** The disk of a peg's stack that is seen at this height. The stack is given from the bottom up. */
  diskAt(stack: Disk[], y: number): Disk | undefined;
}

export interface Shape {
  pegs: number;
  disks: number;
  /** Where they are fewer than the disks. A goal then has to show its order. */
  sizes?: number;
  /** Thicker disks, with room for two halves. */
  isThick?: boolean;
  /** Only a picture: no room for a lifted disk, marks or labels. */
  isPicture: boolean;
  /** The most disks on one peg of a goal that is to be shown, or 0. */
  goalStack: number;
}

/** What a board's layout takes from its disks. */
export function shapeOf(stacks: Stacks) {
  const disks = stacks.flat();
  return {
    pegs: stacks.length,
    disks: disks.length,
    sizes: Math.max(...disks.map(sizeOf)),
    isThick: disks.some(isMagnet),
  };
}

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

const PLAN_MARGIN = 12;
const PLAN_CAPTION = 22;
const CHIP = 19;
const THINNEST_ROW = 9;

function sizePlan(
  { goalStack, disks, sizes = disks }: Shape,
  column: number,
  areaHeight: number,
): Omit<PlanPlace, 'top'> {
  if (goalStack === 0) return { height: 0, row: 0, isStacked: true };
  const row = Math.max(
    Math.floor(Math.min((areaHeight * 0.25) / goalStack, clamp(column * 0.09, 17, 30))),
    THINNEST_ROW,
  );
  if (row >= 14 || sizes < disks) return { height: goalStack * row + PLAN_CAPTION, row, isStacked: true };
  const rows = Math.ceil(goalStack / Math.max(Math.floor(column / CHIP), 1));
  return { height: rows * CHIP + PLAN_CAPTION, row: CHIP, isStacked: false };
}

export function layOut(areaWidth: number, areaHeight: number, shape: Shape): Geometry {
  const { pegs, disks, sizes = disks, isThick, isPicture } = shape;
  const columns = pegs - 1 + 2 * BASE_RADIUS;
  // A wide, low area would flatten many disks into plates.
  const column = Math.min(areaWidth / columns, areaHeight * ((isPicture ? 1.1 : 0.9) - 0.025 * disks));
  const width = column * columns;
  const left = (areaWidth - width) / 2;
  const plan = sizePlan(shape, column, areaHeight);
  const planRoom = plan.height && plan.height + PLAN_MARGIN;
  const height = areaHeight - planRoom;

  // In a low area, legibility wins over depth.
  const tilt = isPicture ? TILT : clamp((height / (column || 1)) * 0.135, 0.11, TILT);
  const baseRadius = column * BASE_RADIUS;
  const depth = baseRadius * tilt;
  const frontHeight = isPicture ? column * 0.1 : clamp(Math.min(column * 0.12, height * 0.075), 19, 60);
  const markSize = isPicture ? 0 : clamp(Math.min(column * 0.11, height * 0.06), 15, 34);
  const below = depth + frontHeight * (isPicture ? 1.3 : 1.2);
  /** What the widest disk's two faces add to its height. */
  const faces = isPicture ? 0 : column * WIDEST_DISK * tilt;

  const room = height - below - markSize * 1.2 - faces * 0.8;
  const lifted = isPicture ? 0 : 1;
  const levels = Math.max(disks, 3) + 0.8;
  const isTall = !isPicture && height > column * 2.4;
  const thickest = column * (isThick ? 0.28 : isTall ? 0.245 : 0.19);
  const diskHeight = Math.max(Math.floor(Math.min(room / (levels + lifted), thickest) * 2) / 2, 1);
  const free = room - diskHeight * lifted;
  const usual = isPicture
    ? Math.min(free, column * 1.05)
    : Math.min(free * 0.84, column * 2.3, diskHeight * (levels + 4));
  const pegHeight = Math.max(usual, diskHeight * levels);

  const floor = Math.round(height - (free - pegHeight) * (isTall ? 0.4 : 0.15) - below);
  const pegTop = floor - pegHeight;
  const pegWidth = clamp(Math.min(column * 0.062, diskHeight * 0.5), 2, 24);
  const pegX = (peg: number) => Math.round(left + baseRadius + column * (peg - 1));
  // A short tower leaves out the narrowest sizes, so that its disks still differ by a like step.
  const steps = Math.max(sizes, sizes < disks ? 4 : 5);
  const diskWidth = (disk: Disk) =>
    column *
    (WIDEST_DISK - ((isThick ? 0.53 : 0.59) * (sizes - sizeOf(disk) + (steps - sizes) * 0.3)) / (steps - 1));
  const slotY = (level: number) => floor - diskHeight * (level + 0.5);
  return {
    left,
    width,
    column,
    tilt,
    diskHeight,
    pegWidth,
    pegTop,
    floor,
    base: { from: pegX(1), to: pegX(pegs), y: floor, radius: baseRadius, depth, thickness: frontHeight },
    depth,
    frontHeight,
    markSize,
    liftY: pegTop - markSize * 1.2 - faces * 0.4 - diskHeight / 2,
    plan: { ...plan, top: floor + below + PLAN_MARGIN },
    pegX,
    pegAt: (x) => clamp(Math.round((x - pegX(1)) / column) + 1, 1, pegs),
    sizeOf: (disk) => ({ width: diskWidth(disk), height: diskHeight, tilt, pegWidth }),
    slot: (peg, level) => ({ x: pegX(peg), y: slotY(level) }),
    diskAt: (stack, y) =>
      stack.findLast(
        (disk, level) => Math.abs(y - slotY(level)) <= (diskHeight + diskWidth(disk) * tilt) / 2,
      ),
  };
}
