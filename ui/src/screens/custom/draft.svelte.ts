import type { LinkFault, Draft, Edit, EditorEvent, Question, Touch } from '../../backend/types';
import { ask } from '../../host';
import { game } from '../../state/game.svelte';
import { onSwitch } from '../../state/players';

type Change = Partial<Omit<Extract<Question, { type: 'draft' }>, 'type'>>;

/** For a screen that a link opened over a game. */
const FIRST_CODE = '111';

let current = $state.raw<Draft>();
let typed = $state('');
/** The puzzle before the last change, if that took disks off. */
let codeWithAllDisks = $state<string>();
let pending: Promise<unknown> = Promise.resolve();

onSwitch(() => {
  [current, typed, codeWithAllDisks] = [undefined, '', undefined];
});

/** Each change starts from the result of the one before, however quickly they come. */
function change(fields: Change) {
  const result = pending.then(async () => {
    const code = current?.puzzle.code ?? '';
    const { hand, basis } = current ?? {};
    const answer = await ask({ type: 'draft', code, edit: null, hand, basis, ...fields });
    if ('Ok' in answer) {
      current = answer.Ok;
      codeWithAllDisks = current.sizesDropped > 0 ? code : undefined;
    }
    return answer;
  });
  pending = result.catch(() => undefined);
  return result;
}

/** The puzzle in the editor. It outlives the screen, so that it is still there after a game. */
export const draft = {
  get current() {
    return current;
  },
  get codeWithAllDisks() {
    return codeWithAllDisks;
  },
  /** The code field. It is emptied once the puzzle is changed in any other way, so the two never disagree. */
  get typed() {
    return typed;
  },
  set typed(text: string) {
    typed = text;
  },
  async load(code: string): Promise<LinkFault | undefined> {
    const answer = await change({ code, basis: null });
    return 'Err' in answer ? answer.Err : undefined;
  },
  /** With the puzzle that was left here, or else the one that free play offers. */
  async reopen(): Promise<void> {
    typed = '';
    await this.load(current?.puzzle.code ?? game.view.home?.free.puzzle.code ?? FIRST_CODE);
  },
  async edit(edit: Edit): Promise<void> {
    typed = '';
    await change({ edit });
  },
  async touch(touch: Touch): Promise<EditorEvent | null> {
    const answer = await change({ touch });
    const event = 'Ok' in answer ? answer.Ok.event : null;
    if (event?.type === 'placed') typed = '';
    return event;
  },
};
