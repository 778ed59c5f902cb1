// The checker's files in a browser.
import type { CheckedFile, CheckedList } from '../../backend/checker';
import { failure } from '../failure';
import type { Checked, ListFile, Lists } from '../host';
import { checkClass, loadChecker } from './checker';
import { deliver, forgetReadyFile } from './delivery';
import { type FileAtPath, droppedFiles, withoutFolder } from './dropped';
import { pickFiles } from './files';
import { slowly } from './game';
import { painted } from './waiting';

const CLASS_FILE = 'hanoi-class.csv';

/** Every file that has been chosen or dropped, by its id. */
const chosen: FileAtPath[] = [];

function remember(files: FileAtPath[]): ListFile[] {
  return files.map((file) => ({ id: chosen.push(file) - 1, path: file.path }));
}

async function read({ id }: ListFile): Promise<Uint8Array> {
  const file = await chosen[id]?.open();
  if (!file) throw new RangeError(`No file has the id ${id}.`);
  // One byte more than the limit is enough to refuse a larger file.
  const enough = file.slice(0, (await loadChecker()).largestListBytes() + 1);
  return new Uint8Array(await enough.arrayBuffer());
}

export const lists: Lists = {
  load: async () => void (await loadChecker()),
  async choose() {
    const files = await pickFiles(true);
    return files.length > 0
      ? { type: 'done', value: remember(files.map(withoutFolder)) }
      : { type: 'cancelled' };
  },
  onDrop(take, hover) {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handler: (transfer: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        // Dragged text still goes into the field.
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handler(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', () => hover(true));
    on('dragleave', () => hover(false));
    on('drop', (transfer) => {
      hover(false);
      void droppedFiles(transfer).then((files) => take(remember(files)));
    });
    return () => listening.abort();
  },
  async checkText({ code, answers }, text) {
    const { check } = await loadChecker();
    return JSON.parse(await slowly(() => check(code, JSON.stringify(answers), text))) as Checked<CheckedList>;
  },
  async checkOne({ code, answers }, isSet, file) {
    try {
      const [{ checkFile }, bytes] = await Promise.all([loadChecker(), read(file)]);
      return {
        type: 'done',
        value: JSON.parse(
          await slowly(() => checkFile(code, JSON.stringify(answers), isSet, bytes)),
        ) as CheckedFile,
      };
    } catch (error) {
      return failure(error);
    }
  },
  checkAll(marking, files, onProgress) {
    forgetReadyFile();
    const readers = files.map((file) => ({ ...file, read: () => read(file) }));
    const pause = (done: number) => {
      onProgress((100 * done) / files.length);
      return painted();
    };
    return checkClass(marking, readers, pause).then((value) => ({ type: 'done', value }), failure);
  },
  save: (csv) => deliver(CLASS_FILE, async () => csv),
};
