// The checker's files in a browser.
import type { CheckedFile, Verdict } from '../../backend/checker';
import { failure } from '../failure';
import type { Checked, ListFile, Lists } from '../host';
import { checkClass, loadChecker } from './checker';
import { deliver, forgetReadyFile } from './delivery';
import { pickFiles } from './files';
import { slowly } from './game';
import { painted } from './waiting';

const CLASS_FILE = 'hanoi-class.csv';

/** Every file that has been chosen or dropped, by its id. */
const chosen: File[] = [];

function remember(files: File[]): ListFile[] {
  return files.map((file) => ({ id: chosen.push(file) - 1, name: file.name }));
}

async function read({ id }: ListFile): Promise<Uint8Array> {
  const file = chosen[id];
  if (!file) throw new RangeError(`No file has the id ${id}.`);
  // One byte more than the limit is enough to refuse a larger file.
  const enough = file.slice(0, (await loadChecker()).largestListBytes() + 1);
  return new Uint8Array(await enough.arrayBuffer());
}

export const lists: Lists = {
  load: async () => void (await loadChecker()),
  async choose() {
    const files = await pickFiles(true);
    return files.length > 0 ? { type: 'done', value: remember(files) } : { type: 'cancelled' };
  },
  onDrop(take, hover) {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handler: (files: FileList) => void) => {
      const listener = (event: DragEvent) => {
        // Dragged text still goes into the field.
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handler(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', () => hover(true));
    on('dragleave', () => hover(false));
    on('drop', (files) => {
      hover(false);
      take(remember([...files]));
    });
    return () => listening.abort();
  },
  async checkText(code, text) {
    const { check } = await loadChecker();
    return JSON.parse(await slowly(() => check(code, text))) as Checked<Verdict>;
  },
  async checkOne(code, isSet, file) {
    try {
      const [{ checkFile }, bytes] = await Promise.all([loadChecker(), read(file)]);
      return {
        type: 'done',
        value: JSON.parse(await slowly(() => checkFile(code, isSet, bytes))) as CheckedFile,
      };
    } catch (error) {
      return failure(error);
    }
  },
  checkAll(code, files, onProgress) {
    forgetReadyFile();
    const readers = files.map((file) => ({ ...file, read: () => read(file) }));
    const pause = (done: number) => {
      onProgress((100 * done) / files.length);
      return painted();
    };
    return checkClass(code, readers, pause).then((value) => ({ type: 'done', value }), failure);
  },
  save: (csv) => deliver(CLASS_FILE, async () => csv),
};
