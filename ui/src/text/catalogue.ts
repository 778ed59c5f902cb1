// One language's messages.
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

/** The Fluent sources of a language, by their names. */
export type Files = Record<string, string>;

const RIGHT_TO_LEFT = ['ar'];
/** They hold the home screen's words. The rest are read when any of their words is asked for. */
const FIRST_FILES = ['board', 'modes'];

export class Catalogue {
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  readonly #bundle: FluentBundle;
  readonly #unread: Map<string, string>;

  constructor(language: string, files: Files) {
    this.language = language;
    this.direction = RIGHT_TO_LEFT.includes(language) ? 'rtl' : 'ltr';
    // Invisible marks keep a code or a time whole among words that run the other way.
    this.#bundle = new FluentBundle(language, { useIsolating: this.direction === 'rtl' });
    this.#unread = new Map(Object.entries(files));
    this.#read(FIRST_FILES);
  }

  #read(names: string[]): void {
    for (const name of names) {
      this.#bundle.addResource(new FluentResource(this.#unread.get(name) ?? ''));
      this.#unread.delete(name);
    }
  }

  word(key: string, variables: Record<string, FluentVariable>): string {
    if (!this.#bundle.hasMessage(key)) this.#read([...this.#unread.keys()]);
    return this.#bundle.formatPattern(this.#bundle.getMessage(key)?.value ?? key, variables);
  }
}
