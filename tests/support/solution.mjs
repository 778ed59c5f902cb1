/** The shortest way to gather a three-peg position on `goal`, as `[from, to]` pairs. The tests' own. */
export function solution(position, goal = 3) {
  if (!position) return [];
  const [from, rest] = [Number(position[0]), position.slice(1)];
  if (from === goal) return solution(rest, goal);
  const spare = 6 - from - goal;
  return [...solution(rest, spare), [from, goal], ...solution(String(spare).repeat(rest.length), goal)];
}

/** The same as one digit for each tap. */
export function taps(position, goal) {
  return solution(position, goal).flat().join('');
}

/** Each legal move on three pegs, as its two taps and where it leads. */
function movesFrom(position) {
  return ['12', '13', '21', '23', '31', '32'].flatMap((move) => {
    const disk = position.lastIndexOf(move[0]);
    const next = position.slice(0, disk) + move[1] + position.slice(disk + 1);
    return disk > position.lastIndexOf(move[1]) ? [{ move, next }] : [];
  });
}

/** From a position of any three-peg puzzle: the `taps` of a shortest way, and those of a `slip`. By search. */
export function waysIn(code, position) {
  const goal = code.split('-')[1] ?? '3'.repeat(position.length);
  const ways = new Map([[goal, '']]);
  for (const [near, way] of ways)
    for (const { move, next } of movesFrom(near))
      if (!ways.has(next)) ways.set(next, move[1] + move[0] + way);
  const taps = ways.get(position);
  return { taps, slip: movesFrom(position).find(({ next }) => ways.get(next).length >= taps.length).move };
}
