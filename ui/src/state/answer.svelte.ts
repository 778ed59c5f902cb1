import type { Question } from '../backend/types';
import { type Answer, ask } from '../host';

/** The answer to a question, asked again whenever the question changes. The old one stays meanwhile. */
export function answerTo<Q extends Question>(question: () => Q | undefined) {
  let answer = $state.raw<Answer<Q['type']>>();
  const reload = () => {
    const query = question();
    if (query) void ask(query).then((value) => (answer = value));
  };
  $effect(reload);
  return {
    get current() {
      return answer;
    },
    reload,
  };
}
