// A player's files, out of the core and in through the browser's file picker.
import { type Core, fileName, largestImportBytes } from '#core';
import type { Export, Reply } from '../../backend/types';
import { failure } from '../failure';
import type { FileOutcome, OnProgress, SaveOutcome } from '../host';
import { deviceSeparator } from '../separator';
import { deliver } from './delivery';
import { slowly } from './game';
import { now } from './now';

export async function saveFile(kind: Export, onProgress: OnProgress): Promise<SaveOutcome> {
  const compose = (core: Core) => core.composeFile(kind, deviceSeparator(), now()) as Uint8Array<ArrayBuffer>;
  onProgress(0);
  try {
    return await deliver(fileName(kind), () => slowly(compose));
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
