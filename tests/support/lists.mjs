// Lists of moves for the checker.
import { solution } from './solution.mjs';

/** The shortest solution of a puzzle whose goal is a tower, as a program would print it. */
export function printed(code, names = 'ABC') {
  const [start, goal = '3'] = code.split('-');
  const moves = solution(start, Number(goal[0]));
  return moves.map(([from, to]) => `Carry one from ${names[from - 1]} to ${names[to - 1]}\n`).join('');
}

export const CLASS = {
  'pupil 10.txt': printed('111-222'),
  'pupil 2.txt': printed('111'),
  'pupil 3.txt': 'Moves:\n1-3\n1-3',
  'pupil 4.txt': 'A -> C',
  'Zoë.txt': printed('111', ['S', 'H', 'D']),
  '=1+1 <b>.txt': 'PK\u0003\u0004\0\0',
};

export async function chooseLists({ page, at }, lists) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), at('open-moves').click()]);
  const file = ([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await picker.setFiles(Object.entries(lists).map(file));
}
