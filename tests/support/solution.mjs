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
