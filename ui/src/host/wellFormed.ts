/** Half an emoji, as a bad paste can leave, is not text that Rust can take. */
export function wellFormedText(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

export function wellFormed(request: object): Record<string, unknown> {
  const mend = (value: unknown) => (typeof value === 'string' ? wellFormedText(value) : value);
  return Object.fromEntries(Object.entries(request).map(([key, value]) => [key, mend(value)]));
}
