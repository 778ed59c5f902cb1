// A launch needs only the home screen. The board follows its first paint, and then the other screens.

let board = $state.raw<typeof import('./play')>();
let Routed = $state.raw<typeof import('./Routed.svelte').default>();

export const later = {
  get board() {
    return board;
  },
  get Routed() {
    return Routed;
  },
  async loadBoard(): Promise<void> {
    board = await import('./play');
  },
  async loadOthers(): Promise<void> {
    Routed = (await import('./Routed.svelte')).default;
  },
};
