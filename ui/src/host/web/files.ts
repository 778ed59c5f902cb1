// A player's files, out of the core and in through the browser's file picker.
import { fileName, largestImportBytes } from '#core';
import type { Export, Reply } from '../../backend/types';
import { failure } from '../failure';
import type { FileOutcome, OnProgress, SaveOutcome } from '../host';
import { deviceSeparator } from '../separator';
import { deliver } from './delivery';
import { session, slowly } from './game';
import { now } from './now';
import { nextTask } from './waiting';

/** How long an export works before the page may draw and take keys. */
const TURN_MS = 10;

/** Each turn's pieces go into a blob at once, so neither the core nor the page holds the whole file. */
export async function compose(kind: Export, onProgress: OnProgress): Promise<Blob> {
  const file = session.call((core) => core.composeFile(kind, deviceSeparator(), now()));
  const turns: Blob[] = [];
  let pieces: BlobPart[] = [];
  let turnBegan = performance.now();
  try {
    for (let piece = file.take(); piece; piece = file.take()) {
      pieces.push(piece as Uint8Array<ArrayBuffer>);
      if (performance.now() - turnBegan < TURN_MS) continue;
      turns.push(new Blob(pieces));
      onProgress(file.percentMade());
      await nextTask();
      [pieces, turnBegan] = [[], performance.now()];
    }
  } finally {
    file.free();
  }
  return new Blob([...turns, ...pieces]);
}

export async function saveFile(kind: Export, onProgress: OnProgress): Promise<SaveOutcome> {
  onProgress(0);
  try {
    return await deliver(fileName(kind), () => compose(kind, onProgress));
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

export async function openProgress(onProgress: OnProgress): Promise<FileOutcome<Reply>> {
  const [file] = await pickFiles(false);
  if (!file) return { type: 'cancelled' };
  onProgress(0);
  try {
    const bytes = file.size > largestImportBytes() ? undefined : new Uint8Array(await file.arrayBuffer());
    return { type: 'done', value: JSON.parse(await slowly((core) => core.readProgress(bytes))) as Reply };
  } catch (error) {
    return failure(error);
  }
}
