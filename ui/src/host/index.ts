// The only folder of the page that knows what it runs in. package.json says which file `#host` is.
export { host } from '#host';
export { type Answer, ask, changePlayer, dispatch, openProgress } from './core';
export type {
  Advice,
  Board,
  Checked,
  FileOutcome,
  Haptic,
  ListFile,
  Marking,
  SaveOutcome,
  Tab,
} from './host';
export { linkTo } from './sharing';
export { wellFormedText } from './wellFormed';
export { onWorking } from './working';
