// What the checker has been given. It outlives the screen, so that a visit elsewhere loses nothing.
import type { Answers, CheckedList, Class } from '../../backend/checker';
import {
  type Checked,
  type FileOutcome,
  type ListFile,
  type Marking,
  host,
  wellFormedText,
} from '../../host';
import type { Outcome } from '../../parts/OutcomeLine.svelte';
import { exportOutcome } from '../../parts/exportOutcome';
import { withRemedy } from '../../parts/notLoaded';
import { t } from '../../text';
import { fileReason } from '../../text/files';
import { compareNames } from '../../text/format';
import { draft } from '../custom/draft.svelte';
import { lineOf, listFault } from './verdict';

class Checking {
  text = $state('');
  /** The file that `text` came from, until it is edited. A long one leaves `text` empty. */
  file = $state.raw<ListFile>();
  isTooLong = $state(false);
  list = $state.raw<CheckedList>();
  /** The puzzle that was asked for, which a list's own heading can overrule. */
  checkedCode = $state('');
  /** Why there is no verdict, and the line that it speaks of. It is worded when it is shown. */
  problem = $state.raw<{ sentence: () => string; line?: number }>();

  answers = $state.raw<Answers>({ pegs: '', order: null, disks: null });

  files = $state.raw<ListFile[]>([]);
  class = $state.raw<Class>();
  /** The class has not been exported as it stands. */
  isUnsaved = $state(false);
  showsClass = $state(false);
  /** The row whose file is on the screen. Back leads to it. */
  openedRow = $state<number>();
  outcome = $state.raw<Outcome>();

  /** Only the answer to the latest request is shown. */
  #latest = 0;
  /** What the class was last marked by. Only the class's own screen changes its puzzle. */
  #classMarking?: Marking;
  /** The list that was on the screen before any of the class's. */
  #ownList?: Pick<Checking, 'text' | 'file' | 'isTooLong'>;

  /** What the list on the screen is called, if it is a file. */
  get name(): string | undefined {
    const inClass = this.openedRow === undefined ? undefined : this.class?.lists[this.openedRow]?.name;
    return this.file && (inClass ?? this.file.path.split(/[\\/]/).at(-1));
  }

  type(text: string): void {
    this.#begin();
    this.text = text;
    this.file = undefined;
    this.isTooLong = false;
  }

  /** False, with a message, if the checker's code cannot be fetched. */
  async load(): Promise<boolean> {
    try {
      await (await host.lists()).load?.();
      return true;
    } catch {
      this.#begin();
      this.#fail(() => withRemedy(t('check-notLoaded')));
      return false;
    }
  }

  /** Whichever is on the screen, against the puzzle as it now is. */
  async refresh(): Promise<void> {
    if (this.showsClass) await this.showClass();
    else if (this.text || this.isTooLong) await this.check();
  }

  async answer(answers: Answers): Promise<void> {
    this.answers = { ...answers, pegs: wellFormedText(answers.pegs) };
    await this.refresh();
  }

  async check(): Promise<void> {
    if (this.file && (this.isTooLong || this.openedRow !== undefined))
      return this.#open(this.file, this.openedRow);
    const request = ++this.#latest;
    if (!(await this.load())) return;
    const answer = await (await host.lists()).checkText(this.#marking(), this.text);
    if (request === this.#latest) this.#show(answer);
  }

  async choose(): Promise<void> {
    const files = this.#valueOf(await (await host.lists()).choose());
    if (files) await this.take(files);
  }

  async take(files: ListFile[]): Promise<void> {
    if (this.openedRow !== undefined) await this.#returnToClassPuzzle();
    const [only] = files;
    if (files.length > 1) await this.#checkClass(files.toSorted((a, b) => compareNames(a.path, b.path)));
    else if (only) {
      this.#ownList = undefined;
      await this.#open(only);
    } else this.#fail(() => t('check-noFiles'));
  }

  async openRow(row: number): Promise<void> {
    const file = this.files[row];
    this.#ownList ??= { text: this.text, file: this.file, isTooLong: this.isTooLong };
    if (file) await this.#open(file, row);
  }

  async #open(file: ListFile, row?: number): Promise<void> {
    const request = this.#begin();
    if (!(await this.load())) return;
    const outcome = await (await host.lists()).checkOne(this.#marking(), row !== undefined, file);
    if (request !== this.#latest) return;
    const answer = this.#valueOf(outcome);
    if (!answer) return;
    this.showsClass = false;
    this.text = answer.text ?? '';
    this.isTooLong = answer.text === null;
    this.file = file;
    this.openedRow = row;
    this.#show(answer.list);
  }

  async showClass(): Promise<void> {
    this.#begin();
    if (!this.showsClass) await this.#returnToClassPuzzle();
    this.showsClass = true;
    this.openedRow = undefined;
    if (!this.class || !this.#isMarkedBy(this.#marking())) await this.#checkClass(this.files);
  }

  async showList(): Promise<void> {
    this.#begin();
    this.showsClass = false;
    Object.assign(this, this.#ownList);
    this.#ownList = undefined;
    await this.refresh();
  }

  async export(): Promise<void> {
    if (!this.class || this.outcome?.working) return;
    this.outcome = { working: t('data-exporting') };
    const exported = this.class;
    const saved = await (await host.lists()).save(exported.csv);
    this.outcome = exportOutcome(saved);
    if (saved.type === 'done' && this.class === exported) this.#setUnsaved(false);
  }

  #setUnsaved(isUnsaved: boolean): void {
    this.isUnsaved = isUnsaved;
    host.tab?.setUnsavedWork(isUnsaved);
  }

  #marking(): Marking {
    return { code: code(), answers: this.answers };
  }

  #isMarkedBy({ code, answers }: Marking): boolean {
    return this.#classMarking?.code === code && this.#classMarking.answers === answers;
  }

  async #returnToClassPuzzle(): Promise<void> {
    if (this.#classMarking && this.#classMarking.code !== code()) await draft.load(this.#classMarking.code);
  }

  async #checkClass(files: ListFile[]): Promise<void> {
    const [request, marking] = [this.#begin(), this.#marking()];
    const show = (percent: number) => {
      if (request === this.#latest) this.outcome = { working: t('class-checking'), percent };
    };
    show(0);
    if (!(await this.load())) return;
    const outcome = await (await host.lists()).checkAll(marking, files, show);
    if (request !== this.#latest) return;
    this.outcome = undefined;
    const answer = this.#valueOf(outcome);
    if (answer && 'Ok' in answer) {
      this.files = files;
      this.class = answer.Ok;
      this.#classMarking = marking;
      this.#setUnsaved(true);
      this.showsClass = true;
      this.openedRow = undefined;
      return;
    }
    // A table for another puzzle, or other answers, must not stand under these.
    if (!this.#isMarkedBy(marking)) this.class = undefined;
    if (answer) this.#fail(() => listFault(answer.Err));
  }

  #begin(): number {
    this.list = this.problem = this.outcome = undefined;
    return ++this.#latest;
  }

  #show(answer: Checked<CheckedList>): void {
    this.checkedCode = code();
    this.list = 'Ok' in answer ? answer.Ok : undefined;
    this.problem =
      'Ok' in answer ? undefined : { sentence: () => listFault(answer.Err), line: lineOf(answer.Err) };
  }

  #fail(sentence: () => string): void {
    this.list = undefined;
    this.problem = { sentence };
  }

  #valueOf<T>(outcome: FileOutcome<T>): T | undefined {
    if (outcome.type === 'failed') this.#fail(() => t('data-openFailed', { reason: fileReason(outcome) }));
    return outcome.type === 'done' ? outcome.value : undefined;
  }
}

function code(): string {
  return draft.current?.puzzle.code ?? '';
}

export const checking = new Checking();
