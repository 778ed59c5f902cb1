// Every screen, in its empty, longest and error states.
import { IPHONE } from './browser.mjs';
import { opening } from './core.mjs';
import {
  DAY_MS,
  MONDAY,
  classroom,
  code,
  collector,
  ended,
  family,
  openingCode,
  pupil,
  regular,
  rush,
  rusher,
  solved,
  speedSolver,
  step,
  steps,
  traveller,
  twister,
  untidyDaily,
  veteran,
  winLevels,
  winTwist,
  winWithDetours,
  won,
} from './histories.mjs';
import { CLASS, chooseLists, printed } from './lists.mjs';
import { RACES } from './released.mjs';
import { taps } from './solution.mjs';
import { fillStorage, stallStorage } from './storage.mjs';

const LONG_CODE = '5pegs:cyclic:12345132-54321543';
const LONG_WAY_4_STRAIGHT = `${taps('133')} 21 ${taps('333', 2)}`;

function checking(moves) {
  return async ({ at }) => {
    await at('move-list').fill(moves);
    await at('check-moves').click();
    await at('verdict').locator('h2').waitFor();
  };
}

const pastTheHalt = ({ at }) => at('result').waitFor();

/** The clock is held, so that the run does not end while it is looked at. */
async function lastSeconds({ core, page }) {
  await core.think((await core.act('refresh')).round.mode.leftMs - 8_000);
  await page.evaluate(
    (now) => void (performance.now = () => now),
    await page.evaluate(() => performance.now()),
  );
  await core.show();
}

/** `before` prepares the game, `options` its browser, and `clicks` and `then` lead from where it opens to the scene. */
export const scenes = {
  'home-new': {},
  'home-veteran': { before: veteran },
  'home-streak-at-risk': { before: async (core) => (await veteran(core), core.wait(DAY_MS)) },
  'home-still-open': {
    async before(core) {
      await veteran(core);
      await core.wait(DAY_MS);
      await steps(core, opening('daily'), 'hint', 'goHome');
      await core.wait(DAY_MS);
    },
  },
  'home-notice': {
    async then(game) {
      await fillStorage(game);
      await game.click('disks-more');
      await game.at('notice').waitFor();
    },
  },
  'home-advice': {
    before: async (core) => (await core.winLevels(3), core.act('goHome')),
    options: { mayEvict: true, userAgent: IPHONE },
    then: ({ at }) => at('advice').waitFor(),
  },
  'home-bad-link': { options: { link: '#5pegs:1x' } },
  'other-tab': {
    async then({ openTab, page, at }) {
      await openTab();
      await page.bringToFront();
      await at('take-over').waitFor();
    },
  },
  'play-start': { before: code('111') },
  'play-ten-refused': {
    before: code('1111111111', taps('1111111111').slice(0, 74)),
    then: ({ page }) => page.keyboard.type('12'),
  },
  'play-solve': { before: code('1111111', solved(20)), clicks: ['solve', 'solve'] },
  'play-five-pegs': { before: code('5pegs:cyclic:11111111-any', solved(9), 'hint') },
  'play-goal-hint': { before: code('11111-32132', 'hint') },
  'play-goal': { before: code('4pegs:adjacent:1111111-1234321') },
  'play-goal-eight': { before: code('21311223-11111112', solved(3)) },
  'play-goal-five-pegs': { before: code('5pegs:12345132-22222241') },
  'play-from-calendar': { clicks: ['calendar', 'day-357'] },
  'play-level': {
    before: async (core) => (await winLevels(core, 4), steps(core, 'next', taps('1111111').slice(0, 45))),
  },
  'play-daily-hint': { before: (core) => steps(core, opening('daily'), 'hint') },
  'play-why': { before: (core) => steps(core, opening('daily'), 'hint'), clicks: ['why'] },
  'play-twins': { before: code('twins:11111111-33x3333x33', solved(9), 'hint') },
  'play-magnets-refused': { before: code('magnets:111111', solved(2)), then: ({ keys }) => keys('23') },
  'ask-solve': { before: (core) => core.act(opening('daily')), clicks: ['solve'] },
  'ask-hint': { clicks: ['campaign-play', 'hint'] },
  'play-level-one': { clicks: ['campaign-play'] },
  'play-first-hint': { before: code('1111', taps('1111'), 'again'), then: ({ click }) => click('hint') },
  'ask-start-over': {
    before: async (core) => (await winLevels(core, 4), core.act('goHome')),
    clicks: ['start-over'],
  },
  'play-restarted': { before: code('11111', '12 13'), then: ({ page }) => page.keyboard.press('Shift+R') },
  'pause-two-ways-back': {
    before: (core) =>
      steps(
        core,
        openingCode('111'),
        '12',
        'restart',
        openingCode(LONG_CODE),
        '23',
        openingCode('111'),
        'pause',
      ),
  },
  pause: { before: code('1111111111', '12 13', 'restart', 'pause') },
  keys: { then: ({ page }) => page.keyboard.press('?') },
  'result-free': { before: code('111', taps('111')) },
  'result-not-saved': {
    before: code('111'),
    async then(game) {
      await fillStorage(game);
      await game.keys(taps('111'));
      await game.at('result').getByTestId('notice').waitFor();
    },
  },
  'result-first-eight': { before: code('11111111', taps('11111111')) },
  'result-helped': { before: code('1111111111', ...Array(5).fill(solved(255))) },
  'result-pattern': { before: code('4pegs:1111111-1234321', solved(255)) },
  'result-magnets': { before: code('magnets:1111', solved(30)) },
  'result-level': { before: (core) => winLevels(core, 3) },
  'result-level-hinted': {
    before: async (core) => (await steps(core, opening('campaign'), 'hint', '12 21'), core.win()),
  },
  'result-from-records': { clicks: ['records', 'record-play'], then: ({ keys }) => keys(taps('111')) },
  'result-daily': { before: async (core) => (await core.act(opening('daily')), core.win()) },
  'result-daily-squares': { before: untidyDaily },
  'home-twist': { before: async (core) => (await untidyDaily(core), core.act('goHome')) },
  'twist-meet-magnets': { before: (core) => core.act(opening('twist', { number: MONDAY })) },
  'twist-twins': {
    before: (core) => core.act(opening('twist', { number: MONDAY - 2 })),
    clicks: ['confirm'],
  },
  'result-twist': { before: (core) => winTwist(core, MONDAY - 3, 'hint') },
  'calendar-twist': {
    before: twister,
    clicks: ['calendar'],
    then: ({ page }) => page.locator('input[value=twist]').check(),
  },
  'play-own-best': {
    before: async (core) => (
      await speedSolver(core),
      await core.act('again'),
      core.tap(taps('11111').slice(0, 36), 150)
    ),
  },
  challenge: { before: code('11111', taps('11111')), clicks: ['challenge'] },
  'race-start': { before: code(RACES.tenDisks) },
  'race-long-name': { before: code(RACES.longName, taps('11111').slice(0, 48)) },
  'home-race': { before: code(RACES.longName, '13', 'goHome') },
  'result-race': { before: code(RACES.threeDisks, taps('111')) },
  'result-race-lost': { before: won(code(RACES.longName, '12')) },
  'rush-race': { before: code(RACES.rush) },
  'result-rush-race': {
    before: async (core) => (
      await core.act(openingCode(RACES.rush)),
      await core.rush('*x*'),
      core.act('end')
    ),
  },
  finale: { before: async (core) => (await veteran(core), winLevels(core, 2)) },
  'records-empty': { clicks: ['records'] },
  'records-full': { before: veteran, clicks: ['records'] },
  'records-others': { before: collector, clicks: ['records', 'other-puzzles'] },
  'calendar-new': { clicks: ['calendar'] },
  calendar: { before: regular, clicks: ['calendar'] },
  settings: { clicks: ['settings'] },
  'import-refused': {
    clicks: ['settings'],
    then: (game) => game.pick('import', '{"a":1}'),
  },
  'import-preview': {
    before: (core) => steps(core, opening('campaign'), '13', openingCode(LONG_CODE), '23 34 45', 'goHome'),
    clicks: ['settings'],
    async then(game) {
      const file = await game.fileOfAnother(
        async (core) => (await veteran(core), code(LONG_CODE, '23')(core)),
      );
      await game.pick('import', file);
    },
  },
  'import-saving': {
    clicks: ['settings'],
    async then(game) {
      await game.pick('import', await game.fileOfAnother((core) => core.winLevels(1)));
      await stallStorage(game);
      await game.click('confirm');
    },
  },
  erase: { clicks: ['settings', 'erase'] },
  licences: {
    clicks: ['settings'],
    then: async ({ page }) => (
      await page.getByTestId('licences').click(),
      page.getByText('@lucide/svelte', { exact: true }).click()
    ),
  },
  help: { clicks: ['help'] },
  journey: { clicks: ['journey'] },
  'journey-travelled': { before: traveller, clicks: ['journey'] },
  'journey-unfolded': {
    clicks: ['journey'],
    async then({ at }) {
      for (const chapter of [2, 4, 6]) await at('chapter').nth(chapter).click();
      await at('more-practice').first().click();
    },
  },
  'lesson-hand': {
    clicks: ['start'],
    then: ({ page }) => page.locator('[data-hand] > .lucide').waitFor(),
  },
  'result-welcome': { clicks: ['start'], then: ({ keys }) => keys(taps('11')) },
  'lesson-blocks': { before: step('method-2') },
  'lesson-rhythm': { before: step('method-3') },
  'lesson-scattered': { before: step('method-4') },
  'lesson-recursion': { before: step('recursion-1'), clicks: ['step', 'step'] },
  'lesson-recursion-six': {
    before: step('recursion-1', { type: 'resizeTower', by: 3 }, ...Array(6).fill('stepCall')),
  },
  'lesson-done': { before: won(step('method-1')) },
  'step-guided': { before: step('road-4', taps('111111').slice(0, 80)) },
  'step-eight-slip': { before: step('road-10', '12 13 21') },
  'step-first-puzzle': { before: step('oneWay-1') },
  'step-watched': { before: step('neighbours-2') },
  'step-long-correction': { before: step('fourthPeg-2', '12 21') },
  'step-five-pegs-hint': { before: step('fourthPeg-10', 'hint') },
  'step-first-twins': { before: step('twins-1') },
  'step-magnets-correction': { before: step('magnets-2', '13', '31') },
  'result-step-nudge': { before: step('longWay-4', LONG_WAY_4_STRAIGHT) },
  'result-step-trick': { before: step('twins-5', '12 13 23 12 12 31 31 23 23 13 13') },
  'watch-trick': {
    before: step('magnets-3', '13 23 21 32 21 32'),
    clicks: ['watch'],
    then: ({ at }) => at('key-position').nth(1).click(),
  },
  'result-step-starred': { before: won(step('road-10')) },
  'result-step-mistake': { before: won(step('road-6', '13')) },
  'rush-new': { clicks: ['rush'] },
  'rush-bests': { before: rusher, clicks: ['rush'] },
  'rush-start': { clicks: ['rush', 'rush-play'] },
  'rush-slip': { before: rush('**x****x**x') },
  'rush-last-seconds': { before: rush('*'.repeat(13)), then: lastSeconds },
  'rush-untimed': { before: rush('*x*****', false) },
  'result-rush': { before: ended(rush('x*x*x*x*x*x*x*x**x*xx*x')), then: pastTheHalt },
  'result-rush-slips': {
    before: async (core) => (await rusher(core), rush('x*xx', false)(core)),
    then: pastTheHalt,
  },
  'result-speed': { before: speedSolver },
  'records-speed': {
    before: async (core) => (await speedSolver(core), rusher(core)),
    clicks: ['records'],
  },
  'home-shared': { before: async (core) => (await family(core), core.act('goHome')) },
  'finale-shared': { before: family },
  'play-shared': { before: async (core) => (await core.addPlayer('W'.repeat(20)), code('11111')(core)) },
  'players-twelve': { before: classroom, clicks: ['players'] },
  'players-add-second': {
    clicks: ['settings', 'add-player'],
    then: ({ at }) => at('player-name').press('Enter'),
  },
  'players-settings': { before: classroom, clicks: ['settings'] },
  'players-edit': { before: (core) => core.addPlayer('Mai'), clicks: ['settings', 'edit-player'] },
  'players-remove': {
    before: async (core) => (await core.addPlayer('Wolfgang Maximiliano'), veteran(core)),
    clicks: ['settings', 'remove-player'],
  },
  legend: { clicks: ['journey', 'legend'] },
  'review-detours': { before: (core) => winWithDetours(core, 4, [3, 6]), clicks: ['review'] },
  'review-many': { before: (core) => winWithDetours(core, 5, [3, 6, 4, 5]), clicks: ['review'] },
  'review-map': {
    before: (core) => winWithDetours(core, 10, [100, 27, 200, 150, 63]),
    clicks: ['review'],
    then: async ({ at, page }) => (
      await at('scrubber').waitFor(),
      (await at('map').isVisible()) || page.locator('input[value=map]').check()
    ),
  },
  'review-perfect': { before: code('11111', taps('11111')), clicks: ['review'] },
  practice: { before: (core) => winWithDetours(core, 4, [3]), clicks: ['review', 'try'] },
  custom: { clicks: ['custom'] },
  'custom-unfinished': {
    before: (core) =>
      steps(core, openingCode(LONG_CODE), '23', openingCode('4pegs:1111111111'), '12', 'goHome'),
    clicks: ['custom'],
    then: ({ page }) => page.locator('input[value=cyclic]').check(),
  },
  'custom-no-solution': {
    clicks: ['custom'],
    then: async ({ at }) => (await at('puzzle-code').fill('magnets:123'), at('puzzle-code').press('Enter')),
  },
  'custom-error': {
    clicks: ['custom'],
    async then({ at }) {
      await at('puzzle-code').fill('5pegs:cyclic:12345123-54321543');
      await at('puzzle-code').fill('5pegs:1x');
      await at('puzzle-code').press('Enter');
    },
  },
  teachers: { clicks: ['help', 'teachers'] },
  discover: { options: { link: '#discover' } },
  'discover-board': { before: async (core) => (await pupil(2)(core), core.act('next')) },
  'result-discover': {
    before: async (core) => (await pupil(2)(core), await steps(core, 'next', '12 21'), core.win()),
  },
  'discover-question': { before: pupil(4), clicks: ['next'] },
  'discover-why': {
    before: pupil(4),
    clicks: ['next'],
    then: async ({ at }) => (
      await at('prediction').fill('30'),
      await at('prediction').press('Enter'),
      at('explanation').waitFor()
    ),
  },
  check: {
    clicks: ['help', 'teachers', 'check'],
    then: checking('Moves:\n1-3\n1-2\n1-2'),
  },
  'check-other': { clicks: ['help', 'teachers', 'check'], then: checking(printed('1111-2222')) },
  'check-unconfirmed': {
    clicks: ['help', 'teachers', 'check'],
    then: checking(printed('111', ['S', 'H', 'D'])),
  },
  'check-class': {
    clicks: ['help', 'teachers', 'check'],
    async then(screen) {
      await chooseLists(screen, CLASS);
      await screen.at('class').waitFor();
    },
  },
};

/** Those that every run checks in all languages, and reads in the app's own web view. */
export const SAMPLE_SCENES = [
  'home-veteran',
  'play-level',
  'result-daily',
  'finale',
  'calendar',
  'settings',
  'journey-travelled',
  'review-detours',
  'discover-board',
];

export function optionsOf({ before, options }) {
  return { before, ...options };
}

export async function enter(game, { clicks = [], then }) {
  await game.click(...clicks);
  await then?.(game);
  await game.settled();
  await game.page.evaluate(() => document.fonts.ready);
}

export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1024, 768],
  [1920, 1080],
];
