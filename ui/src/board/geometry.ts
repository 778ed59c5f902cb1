export interface Point {
  x: number;
  y: number;
}

/** Where everything on a board is, in pixels from its top left corner. Points are centres. */
export interface Geometry {
  left: number;
  width: number;
  column: number;
  diskHeight: number;
  pegWidth: number;
  pegTop: number;
  /** Where the lowest disk rests. */
  floor: number;
  /** The base's top face reaches this far behind and before the floor. */
  depth: number;
  frontHeight: number;
  markSize: number;
  /** A disk at this height is clear of the pegs and their marks. */
  liftY: number;
  pegX(peg: number): number;
  /** The peg whose column holds `x`; the outer ones reach to the edges. */
  pegAt(x: number): number;
  diskWidth(disk: number): number;
  /** `level` counts from 0 at the floor. */
  slot(peg: number, level: number): Point;
}

export interface Shape {
  pegs: number;
  disks: number;
  /** Only a picture: no room for a lifted disk, marks or labels. */
  isPicture: boolean;
}

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function layOut(areaWidth: number, areaHeight: number, { pegs, disks, isPicture }: Shape): Geometry {
  const width = Math.min(areaWidth, areaHeight * (pegs + (isPicture ? 0 : 0.4)));
  const column = (width * 0.96) / pegs;
  const left = (areaWidth - width) / 2;
  const depth = clamp(Math.min(width * 0.02, areaHeight * 0.03), 2.5, 26);
  const frontHeight = isPicture ? depth * 2.2 : clamp(depth * 2.7, 22, 66);
  const markSize = isPicture ? 0 : clamp(Math.min(column * 0.11, areaHeight * 0.07), 16, 34);

  const room = areaHeight - frontHeight - depth * 2 - markSize * 1.3;
  const lifted = isPicture ? 0 : 1.15;
  const levels = Math.max(disks, 3) + 0.7;
  const chunkiest = isPicture ? column * 0.17 : Math.max(column * 0.155, Math.min(column * 0.255, 32));
  const diskHeight = Math.max(Math.floor(Math.min(room / (levels + lifted), chunkiest)), 1);
  const tallest = isPicture ? column * 0.85 : Math.max(column * 0.8, Math.min(column * 1.9, 240));
  const pegHeight = Math.max(Math.min(tallest, room - diskHeight * lifted), diskHeight * levels);

  const spare = room - diskHeight * lifted - pegHeight;
  const floor = Math.round(areaHeight - spare * 0.42 - frontHeight - depth * 2);
  const pegTop = floor - pegHeight;
  const pegX = (peg: number) => Math.round(left + width * 0.02 + column * (peg - 0.5));
  // A short tower leaves out the narrowest sizes, so that its disks still differ by a like step.
  const sizes = Math.max(disks, 4);
  return {
    left,
    width,
    column,
    diskHeight,
    pegWidth: clamp(Math.min(column * 0.06, diskHeight * 0.36), 2.5, 20),
    pegTop,
    floor,
    depth,
    frontHeight,
    markSize,
    liftY: pegTop - markSize * 1.3 - diskHeight * 0.55,
    pegX,
    pegAt: (x) => clamp(Math.round((x - pegX(1)) / column) + 1, 1, pegs),
    diskWidth: (disk) => column * (0.31 + (0.61 * (disk - 1 + (sizes - disks) / 2)) / (sizes - 1)),
    slot: (peg, level) => ({ x: pegX(peg), y: floor - diskHeight * (level + 0.5) }),
  };
}
