import { ask } from '../../backend/client';
import type { CodeFault, Draft, Edit } from '../../backend/types';

let current = $state.raw<Draft>();
let pending: Promise<unknown> = Promise.resolve();

/** Each change starts from the result of the one before, however quickly they come. */
function change(code: () => string, edit: Edit | null): Promise<CodeFault | undefined> {
  const result = pending.then(async () => {
    const answer = await ask({ type: 'draft', code: code(), edit });
    if ('Err' in answer) return answer.Err;
    current = answer.Ok;
    return undefined;
  });
  pending = result.catch(() => undefined);
  return result;
}

/** The puzzle in the editor. It outlives the screen, so that it is still there after a game. */
export const draft = {
  get current() {
    return current;
  },
  load: (code: string) => change(() => code, null),
  edit: (edit: Edit) => change(() => current?.puzzle.code ?? '', edit),
};
