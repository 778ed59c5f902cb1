import type { CodeFault, Draft, Edit, EditorEvent, Question, Touch } from '../../backend/types';
import { ask } from '../../host';

type Change = Partial<Omit<Extract<Question, { type: 'draft' }>, 'type'>>;

let current = $state.raw<Draft>();
let pending: Promise<unknown> = Promise.resolve();

/** Each change starts from the result of the one before, however quickly they come. */
function change(fields: Change) {
  const result = pending.then(async () => {
    const code = current?.puzzle.code ?? '';
    const answer = await ask({ type: 'draft', code, edit: null, hand: current?.hand, ...fields });
    if ('Ok' in answer) current = answer.Ok;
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
  async load(code: string): Promise<CodeFault | undefined> {
    const answer = await change({ code });
    return 'Err' in answer ? answer.Err : undefined;
  },
  async edit(edit: Edit): Promise<void> {
    await change({ edit });
  },
  async touch(touch: Touch): Promise<EditorEvent | null> {
    const answer = await change({ touch });
    return 'Ok' in answer ? answer.Ok.event : null;
  },
};
