// The only folder of the page that knows what it runs in.
export { type Answer, ask, dispatch, openFile } from './core';
export type { Haptic } from './host';
export { host } from './tauri';
