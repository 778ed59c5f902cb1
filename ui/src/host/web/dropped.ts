// The files of a drop, with those in its folders.
import { loadChecker } from './checker';

export interface FileAtPath {
  path: string;
  open: () => Promise<File>;
}

export function withoutFolder(file: File): FileAtPath {
  return { path: file.name, open: async () => file };
}

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileAtPath> {
  const reader = folder.createReader();
  // A reader gives its entries a batch at a time.
  const readBatch = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) {
    for (const entry of batch.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry);
      else {
        const open = () => new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
        yield { path: entry.fullPath.slice(1), open };
      }
    }
  }
}

/** Call it within the drop's event: the browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<FileAtPath[]> {
  const files: FileAtPath[] = [];
  const folders: FileSystemDirectoryEntry[] = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) files.push(withoutFolder(file));
  }
  for (const folder of folders) {
    try {
      const most = (await loadChecker()).mostFiles();
      // One file more than the limit is enough to refuse them.
      for await (const file of filesIn(folder)) if (files.push(file) > most) return files;
    } catch (error) {
      files.push({ path: folder.name, open: () => Promise.reject(error) });
    }
  }
  return files;
}
