import type { Point } from '../../board/geometry';

/** The map is drawn into a square of this many units, about one a pixel. */
export const SIZE = 400;
/** A triangle smaller than this is not divided further: it would only be grey. */
const FINEST = 9;
const RISE = Math.sqrt(3) / 2;

export type GridPoint = [number, number];

export interface Lens {
  disks: number;
  project(point: GridPoint): Point;
}

/** Shows the whole triangle at zoom 1, and otherwise a part of it around `focus`. */
export function lens(disks: number, zoom: number, focus: GridPoint): Lens {
  const side = 2 ** disks - 1;
  const flat = ([middle, right]: GridPoint) => ({
    x: (right + middle / 2) / side,
    y: (-middle * RISE) / side,
  });
  const centre = zoom === 1 ? { x: 0.5, y: -RISE / 2 } : flat(focus);
  const scale = SIZE * 0.94 * zoom;
  return {
    disks,
    project(point) {
      const { x, y } = flat(point);
      return { x: SIZE / 2 + (x - centre.x) * scale, y: SIZE / 2 + (y - centre.y) * scale };
    },
  };
}

const print = ({ x, y }: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** Every point lies beyond one and the same side of the square. */
function isOutside(points: Point[]): boolean {
  return (
    points.every(({ x }) => x < 0) ||
    points.every(({ x }) => x > SIZE) ||
    points.every(({ y }) => y < 0) ||
    points.every(({ y }) => y > SIZE)
  );
}

/** Every move of every position, as far as it can be seen. */
export function lattice({ disks, project }: Lens): string {
  const triangle = ([middle, right]: GridPoint, level: number): string => {
    const side = 2 ** level - 1;
    const corners = [
      project([middle, right]),
      project([middle, right + side]),
      project([middle + side, right]),
    ] as const;
    if (isOutside([...corners])) return '';
    const outline = `M${corners.map(print).join('L')}z`;
    if (level === 1 || corners[1].x - corners[0].x < 2 * FINEST) return outline;
    const half = 2 ** (level - 1);
    return (
      outline +
      triangle([middle, right], level - 1) +
      triangle([middle, right + half], level - 1) +
      triangle([middle + half, right], level - 1)
    );
  };
  return triangle([0, 0], disks);
}

/** The moves that `includes` picks, each once, without those too small or too far to see. */
export function trail({ project }: Lens, points: GridPoint[], includes: (move: number) => boolean): string {
  let path = '';
  let pen: Point | undefined;
  const drawn = new Set<number>();
  for (let move = 0; move < points.length - 1; move++) {
    const start = points[move];
    const end = points[move + 1];
    // The sum of its ends names an edge of the grid, whichever way it is walked.
    const edge = start && end && includes(move) ? (start[0] + end[0]) * 4096 + start[1] + end[1] : undefined;
    if (!start || !end || edge === undefined || drawn.has(edge)) {
      pen = undefined;
      continue;
    }
    drawn.add(edge);
    const from = project(start);
    const to = project(end);
    if (isOutside([from, to])) {
      pen = undefined;
    } else if (!pen || Math.hypot(to.x - pen.x, to.y - pen.y) >= 1 || !includes(move + 1)) {
      path += `${pen ? '' : `M${print(from)}`}L${print(to)}`;
      pen = to;
    }
  }
  return path;
}
