/** Enough for a screen reader to finish one before it leaves the page. */
const KEPT = 3;

let said = $state.raw<{ id: number; sentence: string }[]>([]);

export const announcements = {
  get recent() {
    return said;
  },
};

/**
 * Each sentence is a new node, so that the same one twice is heard twice. The board is drawn first,
 * and before a sentence that is given as a function has even been worded.
 */
export function announce(words: string | (() => string)): void {
  setTimeout(() => {
    const sentence = typeof words === 'string' ? words : words();
    if (sentence) said = [...said.slice(1 - KEPT), { id: (said.at(-1)?.id ?? 0) + 1, sentence }];
  });
}
