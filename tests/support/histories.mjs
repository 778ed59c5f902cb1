// Plays the game up to a point, through the core: a few moves, or the history of a kind of player.
import { opening } from './core.mjs';
import { taps } from './solution.mjs';

export const DAY_MS = 86_400_000;
/** The number of the daily that opened on the Monday before the tests' today. */
export const MONDAY = 355;
export const openingCode = (code) => ({ type: 'openCode', code });
const open = (core, code) => core.act(openingCode(code));

export async function winLevels(core, levels, ms = 150) {
  for (let level = 0; level < levels; level++) {
    await core.act(opening('campaign'));
    if (level % 3 === 2) await core.tap('12 21');
    await core.win(ms);
  }
  return core.act('refresh');
}

/** Wins a tower, straying for two moves at each of these stops. */
export async function winWithDetours(core, disks, stops) {
  await open(core, '1'.repeat(disks));
  for (const stop of stops) {
    const way = taps((await core.act('refresh')).round.position);
    await core.tap(way.slice(0, 2 * stop), 250);
    for (let stray = 0; stray < 2; stray++) {
      const { position, targets } = (await core.act('refresh')).round;
      const legal = targets.flatMap((pegs, from) =>
        pegs.filter((to) => to !== from + 1).map((to) => `${from + 1}${to}`),
      );
      await core.tap(legal.filter((move) => !taps(position).startsWith(move)).at(-1 + stray), 700);
    }
  }
  await core.win(250);
}

export async function veteran(core) {
  for (const [name, ms] of [
    ['<b>Zoë</b> 龍', 150],
    ['W'.repeat(20), 400],
    ['', 900],
  ]) {
    const { id } = (await winLevels(core, 6, ms)).round.mode.finale;
    await core.act({ type: 'nameScore', id, name });
  }
  for (let day = 0; day < 4; day++) {
    await core.wait(DAY_MS);
    await core.act(opening('daily'));
    await core.win();
    await winWithDetours(core, 5, [3, 4, 5, 2].slice(day));
  }
  await winLevels(core, 4);
  await open(core, '11111111');
  await core.tap(taps('11111111').slice(0, 70));
  await core.act('goHome');
}

/** A December with every kind of day. It ends on Daily 358, which opened on the 24th. */
export async function regular(core) {
  const results = { 3: 'hint', 5: 'revealSolution', 12: 'hint', 19: 'hint', 24: 'restart' };
  for (const date of [1, 2, 3, 5, 9, 10, 11, 12, 18, 19, 20, 21, 22, 23, 24]) {
    await core.setDate(`2026-12-${String(date).padStart(2, '0')}T16:00Z`);
    await core.act(opening('daily'));
    if (results[date]) await steps(core, '11', 'hint', results[date]);
    await core.win();
  }
  await core.act(opening('daily', { number: 349 }));
  await core.win();
  await steps(core, opening('daily', { number: 350 }), 'hint', 'goHome');
}

/** Today's, with a square of every kind. */
export async function untidyDaily(core) {
  await core.act(opening('daily'));
  const bringHome = async (disks) => {
    const { position } = (await core.act('refresh')).round;
    const rest = taps(position).length - 2 * (2 ** (5 - disks) - 1);
    await core.tap(taps(position).slice(0, rest), 600);
  };
  await steps(core, taps((await core.act('refresh')).round.position).slice(0, 2), 'undo');
  await bringHome(2);
  const { position } = (await core.act('refresh')).round;
  const [from, to] = taps(position);
  await steps(core, `${from}${6 - from - to}`);
  await bringHome(3);
  await core.act('hint');
  await core.win(600);
}

export async function winTwist(core, number, ...first) {
  await steps(core, opening('twist', { number }), ...first);
  await core.tap(await core.bestTaps(), 400);
}

/** A week with every kind of twist. */
export async function twister(core) {
  await regular(core);
  await winTwist(core, MONDAY - 2);
  await winTwist(core, MONDAY - 1, 'revealSolution');
  await steps(core, opening('twist', { number: MONDAY }), 'hint');
  await winTwist(core, MONDAY + 3, 'hint');
  await core.act('goHome');
}

/** Custom puzzles that differ only in their codes, and a daily with its practice. */
export async function collector(core) {
  for (const start of ['12312', '21321', '11213']) await steps(core, openingCode(start), taps(start));
  await steps(core, opening('daily'), 'hint', 'restart');
  await core.win();
  await core.act('again');
  await core.win();
  await core.act('goHome');
}

export async function steps(core, ...actions) {
  for (const action of actions) await (/^[\d ]+$/.test(action) ? core.tap(action, 300) : core.act(action));
}

export const code =
  (code, ...actions) =>
  (core) =>
    steps(core, openingCode(code), ...actions);
export const step =
  (id, ...actions) =>
  (core) =>
    steps(core, opening('journey', { step: id }), ...actions);
export const won = (before) => async (core) => (await before(core), core.win());

/** Part of the way along the road, with stars, a tick and a step that was left. */
export async function traveller(core) {
  await won(code('11111'))(core);
  await won(step('road-1'))(core);
  await won(step('road-4', 'hint'))(core);
  await won(step('scattered-1'))(core);
  await step('road-6', '12', 'goHome')(core);
}

export const rush =
  (plan, timed = true) =>
  async (core) => (await core.act(opening('rush', { timed })), core.rush(plan, 40));
export const ended = (before) => async (core) => (await before(core), core.think(180_000));

export async function rusher(core) {
  for (const plan of ['***', '**x*****', '****', '*x', '******']) await ended(rush(plan))(core);
  await rush('**x**xx', false)(core);
  await rush('**x')(core);
  await core.act('goHome');
}

export async function speedSolver(core) {
  for (let round = 0; round < 13; round++) {
    await open(core, '11111');
    await core.win(200 - 4 * round + 25 * (round % 3));
  }
}

/** Three who have each finished the campaign. The one with the longest name is playing. */
export async function family(core) {
  await winLevels(core, 6, 400);
  for (const [name, ms] of [
    ['Mai', 150],
    ['W'.repeat(20), 900],
  ]) {
    await core.addPlayer(name);
    await winLevels(core, 6, ms);
  }
}

/** As many players as there can be. */
export async function classroom(core) {
  const names = [
    'Linh',
    'linh',
    '<b>Zoë</b> 龍',
    'W'.repeat(20),
    'مريم',
    'Óscar',
    'Аня',
    '하나',
    'Jo',
    'Kwame Mensah',
    'Mai',
  ];
  for (const name of names) await core.addPlayer(name);
}

export const solved = (steps) => ({ type: 'solve', steps });

/** The first rows of the pupil's table are right, and the last of them is on show. */
export const pupil = (rows) => async (core) => {
  for (let disks = 1; disks <= rows; disks++) {
    await core.act(opening('discover', { disks }));
    await core.win();
  }
};
