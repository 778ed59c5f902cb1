/** The text of a progress file with so many free rounds. `fieldsOf` gives each one's puzzle and play. */
export function progressOf(count, fieldsOf) {
  const round = (_, index) => {
    const [id, at] = [(index + 1).toString(16).padStart(16, '0'), 1_780_000_000_000 + index];
    const marks = { hint: false, solve: false };
    const usual = { id, origin: 'free', finishedAt: at, order: at, hints: 0, marks };
    return JSON.stringify({ record: { round: { ...usual, ...fieldsOf(index) } } });
  };
  return holding(Array.from({ length: count }, round).join(',\n'));
}

export function holding(entries, version = 3) {
  return `{"format":"tower-of-hanoi-progress","version":${version},"data":[\n${entries}\n]}`;
}
