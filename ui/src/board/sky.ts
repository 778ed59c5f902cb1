/** The part of the window above a board, which holds no text. Its bottom edge is the horizon. In pixels. */
export interface Sky {
  left: number;
  top: number;
  width: number;
  height: number;
  /** This far in from either side, the sun is clear of the pegs and their marks. */
  gap: number;
  /** No star shines near these, where it would blur the sign over a peg. */
  pegXs?: number[];
}

/** Reports `part` of an element, now and whenever something scrolls. Gives the function that stops it. */
export function followSky(element: Element, part: Omit<Sky, 'top'>, report: (sky: Sky) => void): () => void {
  const measure = () => {
    const { left, top } = element.getBoundingClientRect();
    report({ ...part, left: left + part.left, top });
  };
  measure();
  addEventListener('scroll', measure, true);
  return () => removeEventListener('scroll', measure, true);
}
