function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** `next`, with each part that equals the one in `previous` replaced by it, so that nothing redraws for it. */
export function shared<T>(previous: unknown, next: T): T {
  if (!isObject(previous) || !isObject(next)) return next;
  const parts: Record<string, unknown> = next;
  const keys = Object.keys(parts);
  let isSame = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    parts[key] = shared(previous[key], parts[key]);
    isSame &&= parts[key] === previous[key];
  }
  return isSame ? (previous as T) : next;
}
