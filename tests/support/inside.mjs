// Built into the open site, and no other, so that a test shares the page's game.
import { compose } from '../../ui/src/host/web/files';
import { changePlayer, dispatch, query, session } from '../../ui/src/host/web/game';
import { act } from '../../ui/src/state/game.svelte';
import { showLanguage } from '../../ui/src/state/language';
import { loadCatalogue } from '../../ui/src/text/language.svelte';

window.inside = {
  act: async (action) => (await dispatch(action)).view,
  changePlayer: async (change) => (await changePlayer(change)).view,
  ask: async (question) => (await query(question)).value,
  async tap(taps) {
    for (const { peg, afterMs } of taps) {
      window.clock.skippedMs += afterMs;
      await dispatch({ type: 'tap', peg });
    }
  },
  show: async () => void (await act({ type: 'refresh' })),
  /** Shows a language without saving it. With `files`, it can be one that the game lacks. */
  async speak(language, files) {
    await loadCatalogue(language, files);
    await showLanguage(language);
  },
  exported: async () => (await compose('progress', () => undefined)).text(),
  crash: () =>
    session.call(() => {
      throw new WebAssembly.RuntimeError('unreachable');
    }),
};
