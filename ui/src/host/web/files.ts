// A player's files, through the browser's downloads and its file picker.
import { fileName, largestBytes } from '#core';
import type { Export, Import, Reply } from '../../backend/types';
import { failure } from '../failure';
import type { FileOutcome, OnProgress } from '../host';
import { slowly } from './game';
import { now } from './now';

/** Safari asks before it downloads, and reads the address only after the answer. */
const DOWNLOAD_KEPT_MS = 300_000;

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

export async function saveFile(kind: Export, onProgress: OnProgress): Promise<FileOutcome<void>> {
  onProgress(0);
  try {
    const bytes = await slowly((core) => core.composeFile(kind, now()));
    download(fileName(kind), bytes as Uint8Array<ArrayBuffer>);
    return { type: 'done', value: undefined };
  } catch (error) {
    return failure(typeof error === 'string' ? JSON.parse(error) : error);
  }
}

export async function pickFiles(multiple: boolean): Promise<File[]> {
  // Safari forgets a picker whose input is not in the page.
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, multiple });
  document.body.append(input);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  input.remove();
  return [...(input.files ?? [])];
}

export async function bytesOf(kind: Import, file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, largestBytes(kind) + 1).arrayBuffer());
}

export async function openFile(kind: Import, onProgress: OnProgress): Promise<FileOutcome<Reply>> {
  const [file] = await pickFiles(false);
  if (!file) return { type: 'cancelled' };
  onProgress(0);
  try {
    const bytes = await bytesOf(kind, file);
    return { type: 'done', value: JSON.parse(await slowly((core) => core.readFile(kind, bytes))) as Reply };
  } catch (error) {
    return failure(error);
  }
}
