// A page that is closed or frozen may not live to see its last save land. localStorage takes it at once.
import type { Unlanded } from './folder';

const KEY = 'hanoi-unsaved';
/** Browsers allow little more. Only a large import comes to this, and its file can be imported again. */
const MOST_BYTES = 2 ** 21;

interface Stashed {
  texts: [name: string, text: string | null][];
  basis?: string;
}

/** Without changes, or without room for them, it leaves no older ones behind. */
export function stash({ changes, basis }: Unlanded): void {
  try {
    localStorage.removeItem(KEY);
    const size = [...changes.values()].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
    if (changes.size === 0 || size > MOST_BYTES) return;
    const decoder = new TextDecoder();
    const texts: Stashed['texts'] = [...changes].map(([name, bytes]) => [
      name,
      bytes ? decoder.decode(bytes) : null,
    ]);
    localStorage.setItem(KEY, JSON.stringify({ texts, basis } satisfies Stashed));
  } catch {
    // The database's own failure is told to the player.
  }
}

export function stashed(): Unlanded | undefined {
  try {
    const { texts, basis } = JSON.parse(localStorage.getItem(KEY) ?? '') as Stashed;
    const encoder = new TextEncoder();
    return {
      changes: new Map(texts.map(([name, text]) => [name, text === null ? undefined : encoder.encode(text)])),
      basis,
    };
  } catch {
    return undefined;
  }
}
