// A launch needs only the home screen. The board follows its first paint, and then the other screens.
import { loadBoards, loadPages } from '../modes';

let Play = $state.raw<typeof import('./play/Play.svelte').default>();
let Routed = $state.raw<typeof import('./Routed.svelte').default>();

export const later = {
  get Play() {
    return Play;
  },
  get Routed() {
    return Routed;
  },
  async loadBoard(): Promise<void> {
    const [screen] = await Promise.all([import('./play/Play.svelte'), loadBoards()]);
    Play = screen.default;
  },
  async loadOthers(): Promise<void> {
    const [screens] = await Promise.all([import('./Routed.svelte'), loadPages()]);
    Routed = screens.default;
  },
};
