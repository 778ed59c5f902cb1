// The page's calls to the core. They run on the page's own thread, so one that may be slow is shown first.
import init, { type Core } from '#core';
import type { Action, PlayerChange, Question, Reply, Update } from '../../backend/types';
import { wellFormed } from '../wellFormed';
import { beginWork } from '../working';
import { forgetReadyFile } from './delivery';
import { now } from './now';
import { Session } from './session';
import { painted } from './waiting';

/** These may go through a list of any length, or build a distance table. */
const MAY_BE_SLOW: (Action | Question)['type'][] = ['import', 'review', 'openCode', 'bringBack', 'draft'];

export const session = new Session();
const started = session.start(init());

let history: 'unasked' | 'due' | 'loaded' = 'unasked';

/** The page is frozen during the work, so the sign of it is drawn first. */
export async function slowly<T>(work: (core: Core) => T): Promise<T> {
  const endWork = beginWork();
  try {
    await painted();
    return session.call(work);
  } finally {
    endWork();
  }
}

/** The first view is drawn without a long history, which every later call needs. */
async function whenReady(): Promise<void> {
  await started;
  if (history === 'due') await session.loadHistory(slowly);
  history = history === 'unasked' ? 'due' : 'loaded';
}

async function call(request: Action | Question, work: (core: Core, json: string) => string) {
  await whenReady();
  const run = (core: Core) => work(core, JSON.stringify(wellFormed(request)));
  return MAY_BE_SLOW.includes(request.type) ? slowly(run) : session.call(run);
}

export async function dispatch(action: Action): Promise<Update> {
  const answer = await call(action, (core, json) => {
    const update = core.dispatch(json, now());
    session.save();
    return update;
  });
  if (action.type !== 'refresh') forgetReadyFile();
  return JSON.parse(answer) as Update;
}

export async function changePlayer(change: PlayerChange): Promise<Update> {
  await whenReady();
  const json = JSON.stringify(wellFormed(change));
  const folder = session.call((core) => core.folderAfter(json));
  if (folder !== undefined) await session.readHistory(folder);
  const answer = await slowly((core) => core.changePlayer(json, now()));
  session.save();
  forgetReadyFile();
  return JSON.parse(answer) as Update;
}

export async function query(question: Question): Promise<Reply> {
  return JSON.parse(await call(question, (core, json) => core.query(json, now()))) as Reply;
}
