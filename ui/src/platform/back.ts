import { onBackButtonPress } from '@tauri-apps/api/app';
import type { PluginListener } from '@tauri-apps/api/core';
import { isAndroid } from './system';

interface Layer {
  /** For Android's Back button. */
  back: () => void;
  /** For the Esc key, where that differs. */
  escape?: () => void;
  /** A dialog is above its screen, though it mounts first. */
  isDialog?: boolean;
}

let layers: Layer[] = [];
let listener: Promise<PluginListener | undefined> = Promise.resolve(undefined);

function top(): Layer | undefined {
  return layers.findLast((layer) => layer.isDialog) ?? layers.at(-1);
}

/** A listener swallows Back, so there is none while nothing could use it: then Back leaves the app. */
function followLayers(): void {
  if (!isAndroid) return;
  listener = listener.then(async (current) => {
    if (layers.length > 0) return current ?? onBackButtonPress(() => top()?.back());
    await current?.unregister();
    return undefined;
  });
}

/** Takes Back and Esc until the function that it gives is called. */
export function takeBack(layer: Layer): () => void {
  layers = [...layers, layer];
  followLayers();
  return () => {
    layers = layers.filter((other) => other !== layer);
    followLayers();
  };
}

export function pressEscape(): void {
  const layer = top();
  (layer?.escape ?? layer?.back)?.();
}
