// The outlines of a disk, around its centre, as SVG paths. Its far and near halves meet at the middle of its top.
import type { DiskSize } from './geometry';

/** How far along its tangents a curve's handles lie. A true ellipse has 0.55; more gives a rounded edge its shoulder. */
const FULLNESS = 0.72;

/** With no graphics device, a few flat tints paint far faster than a gradient. */
const SHADOW_STEPS = [1, 0.66, 0.33];

export function shapesOf({ width, height, tilt, pegWidth }: DiskSize) {
  const radius = width / 2;
  /** The radius of the rounded edge. */
  const bevel = Math.min(height * 0.44, radius * 0.36);
  const face = radius - bevel * 0.8;
  const [top, bottom] = [-height / 2, height / 2];
  const hole = pegWidth * 0.78;
  const rise = face * tilt + bevel * 1.05;

  /** From one side of the disk to the other, over its top (-1) or under its bottom (1). */
  const cap = (way: number, y: number, reach = rise) => {
    const [side, crown, shoulder] = [radius * way, y + reach * way, y + reach * FULLNESS * way];
    const handle = side * 0.62;
    return `C${side} ${shoulder} ${handle} ${crown} 0 ${crown}S${-side} ${shoulder} ${-side} ${y}`;
  };
  /** The near half of a circle that lies flat, from right to left. */
  const nearArc = (r: number, y: number) => `M${r} ${y}A${r} ${r * tilt} 0 0 1 ${-r} ${y}`;

  const [upper, lower] = [top + bevel, bottom - bevel];
  const farEdge = `M${-radius} ${upper}${cap(-1, upper)}`;
  const nearEdge = `M${radius} ${upper}V${lower}${cap(1, lower)}V${upper}`;
  /** How far a line round the side sags at the front. */
  const sag = face * tilt;
  /** Where such a line meets the outline, at a share of the way down the side. */
  const bandY = (share: number) => top + height * share;
  /** From right to left. The rounded edges draw its ends in. */
  const band = (share: number) => {
    const y = bandY(share);
    const across = radius - Math.max(upper - y, y - lower, 0) ** 2 / (bevel * 2.6);
    return `M${across} ${y}A${across} ${sag} 0 0 1 ${-across} ${y}`;
  };
  return {
    top,
    band,
    /** The height of a band at `x`. */
    frontY: (x: number, share: number) => bandY(share) + sag * Math.sqrt(1 - (x / radius) ** 2),
    /** The side below its middle line. */
    lowerHalf: `${band(0.5)}V${lower}${cap(-1, lower, -rise)}z`,
    face,
    hole,
    farEdge,
    nearEdge,
    outline: `${farEdge}V${lower}${cap(1, lower)}z`,
    /** What shows of its side behind the top. */
    back: `${farEdge}v1H${-radius}z`,
    /** The side, as far up as it hides the peg. */
    side: `${nearEdge}L${-face} ${top}A${face} ${face * tilt} 0 0 0 ${face} ${top}z`,
    nearFace: `${nearArc(face, top)}H${-hole}A${hole} ${hole * tilt * 1.3} 0 0 0 ${hole} ${top}z`,
    rim: nearArc(face, top),
    /** The shadow that it lies in: half an ellipse for each step from its rim inwards. */
    shadows: (half: 'far' | 'near') =>
      SHADOW_STEPS.map((step) => {
        const [across, deep] = [radius * (0.88 + step * 0.17), radius * tilt + height * step * 0.2];
        return `M${across} ${bottom}a${across} ${deep} 0 0 ${half === 'near' ? 1 : 0} ${-2 * across} 0z`;
      }),
    /** Crescents that darken its lower edge, step by step. */
    undersides: SHADOW_STEPS.map(
      (step) => `M${radius} ${lower}${cap(1, lower)}${cap(-1, lower, height * step * 0.34 - rise)}`,
    ),
    labelY: face * tilt + height * 0.01,
  };
}
