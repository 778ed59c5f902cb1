export type Shortcut =
  | { type: 'peg'; peg: number }
  | { type: 'cursor'; by: -1 | 1 }
  | {
      type:
        | 'atCursor'
        | 'undo'
        | 'redo'
        | 'hint'
        | 'solve'
        | 'restart'
        | 'readBoard'
        | 'listKeys'
        | 'quit'
        | 'fullScreen';
    };

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

interface Options {
  isApple: boolean;
  /** Letters, digits and signs on their own, which speech input can trigger by accident. */
  singleKeys: boolean;
}

/** The letter printed on a Latin layout, and the key's place on any other. */
function letterOf({ key, code }: Key): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript || key === 'Process' ? /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() : undefined;
}

function withModifier(letter: string | undefined, shift: boolean): Shortcut | undefined {
  if (letter === 'z') return { type: shift ? 'redo' : 'undo' };
  if (letter === 'y') return { type: 'redo' };
  return letter === 'q' || letter === 'w' ? { type: 'quit' } : undefined;
}

const LETTERS: Partial<Record<string, Shortcut>> = {
  a: { type: 'cursor', by: -1 },
  d: { type: 'cursor', by: 1 },
  z: { type: 'undo' },
  y: { type: 'redo' },
  h: { type: 'hint' },
  b: { type: 'readBoard' },
};
const SHIFTED_LETTERS: Partial<Record<string, Shortcut>> = { s: { type: 'solve' }, r: { type: 'restart' } };
const NAMED_KEYS: Partial<Record<string, Shortcut>> = {
  ArrowLeft: { type: 'cursor', by: -1 },
  ArrowRight: { type: 'cursor', by: 1 },
  Enter: { type: 'atCursor' },
  ' ': { type: 'atCursor' },
  F11: { type: 'fullScreen' },
};

export function shortcutFor(event: Key, { isApple, singleKeys }: Options): Shortcut | undefined {
  const letter = letterOf(event);
  if (event.altKey || (isApple ? event.ctrlKey : event.metaKey)) return undefined;
  if (event.ctrlKey || event.metaKey) return withModifier(letter, event.shiftKey);
  // By place, since AZERTY needs Shift for its digits and a keypad may have Num Lock off.
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(event.key)?.[0];
  if (!singleKeys) return NAMED_KEYS[event.key];
  if (['?', '؟', '？'].includes(event.key)) return { type: 'listKeys' };
  if (digit) return { type: 'peg', peg: Number(digit) };
  if (!letter) return NAMED_KEYS[event.key];
  return (event.shiftKey ? SHIFTED_LETTERS[letter] : undefined) ?? LETTERS[letter];
}

const BROWSER_KEYS = ['F3', 'F5', 'F7', 'BrowserRefresh', 'BrowserSearch'];
const BROWSER_LETTERS = ['f', 'g', 'j', 'p', 'r', 's', 'u'];

/** The keys with which WebView2 would find, reload, print or save, as a browser does. */
export function isBrowserKey(event: Key): boolean {
  // Ctrl with Alt is AltGr, which types.
  const isChord = event.ctrlKey && !event.altKey && BROWSER_LETTERS.includes(letterOf(event) ?? '');
  return isChord || BROWSER_KEYS.includes(event.key);
}

/** Holding a key never repeats a pick-up or a drop. */
export function repeats({ type }: Shortcut): boolean {
  return type === 'undo' || type === 'redo' || type === 'cursor';
}

export function areShortcutsAsleep(): boolean {
  return document.querySelector('dialog[open]:not([data-keeps-shortcuts])') !== null;
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type="text"]');
}
