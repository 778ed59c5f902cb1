// Links, Back, reloading, and what else a browser expects of a page.
import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open, openCode } from '../support/each-browser-test.mjs';
import { PLAIN_SITE, PUBLIC_ADDRESS } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';

const DESKTOP = { size: [1024, 768] };
const heading = ({ page }) => page.locator('h1').innerText();
const follow = async ({ page, server, settled }, link) => (await page.goto(server.url + link), settled());

/** Once the page has put itself `depth` steps from home. */
async function pressBack({ page, settled }, isHome = false) {
  await settled();
  await expect.poll(() => page.evaluate(() => history.state.depth === 0)).toBe(isHome);
  await page.goBack();
}

test('a link opens its puzzle, resumes its round, and leaves the address clean', async () => {
  const game = await open({ link: '#4pegs:1111', site: PLAIN_SITE });
  await game.keys('14');
  expect([await game.board(), game.page.url()]).toEqual(['1114', game.server.url]);
  await follow(game, '#daily?utm_source=x');
  expect(await heading(game)).toContain('Daily 358');
  await game.click('home', 'settings');
  await follow(game, '#４ＰＥＧＳ%3A1111.');
  expect(await game.board()).toBe('1114');
});

test('a bad link says why and changes nothing', async () => {
  const game = await open({ link: '#111-22' });
  expect(await game.text('bad-link')).toBe(
    'That link does not work. Ask for a new one. The start has 3 disks, but the goal has 2. Give both the same number.',
  );
  await follow(game, '#111');
  await game.keys('131');
  expect(await game.at('bad-link').count()).toBe(0);
  await follow(game, '#<b>');
  expect(await game.text('bad-link')).toContain('Character 1, “<”, is not a peg.');
  expect([await game.board(), await game.board('held')]).toEqual(['113', '2']);
});

const clearedDaily = async (core) => (await core.act(opening('daily')), core.win());

test('with a public address, Share and Copy hold a link, which the code field takes', async () => {
  const { at, board, click, copied } = await open({ ...DESKTOP, before: clearedDaily });
  await click('share');
  expect((await copied()).split('\n')).toEqual([
    'Tower of Hanoi · Daily 358',
    '🟩🟩🟩🟩🟩 First try!',
    expect.stringContaining('moves'),
    '1-day streak',
    `${PUBLIC_ADDRESS}#daily`,
  ]);
  await click('home', 'custom');
  await at('puzzle-code').fill(`${PUBLIC_ADDRESS}#cyclic:121`);
  await click('custom-play', 'pause', 'copy');
  expect([await board(), await copied()]).toEqual(['121', `${PUBLIC_ADDRESS}#cyclic:121`]);
});

test('with no public address, none is invented', async () => {
  const { board, click, copied, keys } = await open({ ...DESKTOP, site: PLAIN_SITE, link: '#daily' });
  await keys(taps(await board()));
  await expect
    .poll(async () => (await click('share'), copied()))
    .toMatch(/^Tower of Hanoi · Daily 358\n.*\n.*\n1-day streak$/);
  await click('home', 'free-play', 'pause', 'copy');
  expect(await copied()).toBe('111');
});

test.each([
  [undefined, 'Share'],
  ['AbortError', 'Share'],
  ['NotAllowedError', 'Copied'],
])('Share opens the share sheet, and after %s reads %s', async (failure, label) => {
  const { page, click, text } = await open({
    before: clearedDaily,
    ownsClock: true,
    script: `navigator.share = async ({ text }) => {
      window.shared = text;
      if (${!!failure}) throw new DOMException('', '${failure}');
    }`,
  });
  await click('share');
  await expect.poll(() => text('share')).toBe(label);
  expect(await page.evaluate(() => window.shared)).toMatch(
    /^Tower of Hanoi · Daily 358\n.*\nhttps:.*#daily$/s,
  );
});

test('Back closes a dialog, then pauses, then goes home, and leaves only from there', async () => {
  const game = await open();
  const { page, at, click } = game;
  await click('daily-play', 'solve');
  await pressBack(game);
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  await pressBack(game);
  await click('help');
  await pressBack(game);
  await at('resume').waitFor();
  await pressBack(game);
  await at('daily-play').waitFor();
  await pressBack(game, true);
  expect(page.url()).toBe('about:blank');
});

test('the close request that Android’s Back sends to a dialog steps back too', async () => {
  const { page, at, click } = await open();
  await click('free-play', 'pause');
  await page.getByRole('dialog').evaluate((dialog) => dialog.requestClose());
  await at('free-play').waitFor();
});

test('links, reloads and Forward leave no step that does nothing', async () => {
  const game = await open({ link: '#111' });
  await follow(game, '#1111');
  await game.page.reload();
  await game.click('home', 'records', 'back');
  await game.page.goForward();
  await pressBack(game, true);
  expect(game.page.url()).toBe('about:blank');
});

test.each([
  ['a custom puzzle', { type: 'openCode', code: '4pegs:1111' }],
  ['a level', opening('campaign')],
  ['the daily', opening('daily')],
  ['an earlier daily', opening('daily', { number: 7 })],
])('a reload comes back to the board of %s, paused', async (_, action) => {
  const game = await open({ before: async (core) => (await core.act(action), core.act('hint')) });
  const { from, to } = (await game.core.act('refresh')).round.hint.best;
  await game.keys(`${from}${to}`);
  const before = [await heading(game), await game.board(), await game.text('moves')];
  for (let reloads = 0; reloads < 2; reloads++) {
    await game.page.reload();
    await game.at('resume').waitFor();
    expect([await heading(game), await game.board(), await game.text('moves')]).toEqual(before);
  }
  expect([before[2], await game.at('notice').count()]).toEqual(['1', 0]);
});

test('a reload comes back to the finale, where the name can still be given', async () => {
  const { page, at, core, settled } = await open({ ...DESKTOP, before: (core) => core.winLevels(6, 1) });
  for (let reloads = 0; reloads < 2; reloads++) await page.reload().then(settled);
  await at('name').fill('Ann');
  await expect
    .poll(async () => (await core.ask({ type: 'campaign' })).top.map(({ name }) => name))
    .toEqual(['Ann']);
});

test('a reload after a win goes home, and starts no other round', async () => {
  const { page, at, keys } = await open({ link: '#11' });
  await keys(taps('11'));
  await page.reload();
  await at('campaign-play').waitFor();
  expect(await at('resume').count()).toBe(0);
});

test('the browser keeps its keys, its menu and its selection, but for the board', async () => {
  const { page, at } = await openCode('111', DESKTOP);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) =>
      setTimeout(() => event.defaultPrevented && window.taken.push(event.key)),
    );
  });
  const withControl = ['w', 'q', 'r', 'l', 't', 'h', 'd', 'f', 'p', '1', '0', '=', '-', 'Shift+R'];
  for (const key of [
    ...withControl.map((key) => `Control+${key}`),
    'F5',
    'F11',
    'F12',
    'Alt+d',
    'Alt+1',
    '2',
  ])
    await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.taken)).toEqual(['2']);

  const allows = (target, type) =>
    target.evaluate(
      (node, type) => node.dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
      type,
    );
  for (const type of ['contextmenu', 'selectstart'])
    expect([await allows(page.locator('h1'), type), await allows(at('board'), type)]).toEqual([true, false]);
});

test('nothing stands in the way of zoom', async () => {
  const { page } = await open({ size: [2560, 1440] });
  const fontSize = () => page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
  const usual = await fontSize();
  await page.setViewportSize({ width: 1707, height: 960 });
  expect(await fontSize()).toBe(usual);
  expect(await page.locator('meta[name=viewport]').getAttribute('content')).not.toMatch(
    /user-scalable|maximum/,
  );
});

test('the content security policy refuses a script that is not the game’s', async () => {
  const { page, problems } = await open({ site: PLAIN_SITE });
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' })),
  );
  await expect.poll(() => problems.join()).toContain('Content Security Policy');
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  problems.length = 0;
});

test.each([
  'delete window.WebAssembly',
  'delete String.prototype.isWellFormed',
  'CSS.supports = (query) => !query.includes(":has")',
  'CSS.supports = (_, value) => !value?.includes("image-set")',
])('a browser that is too old gets a sentence: %s', async (script) => {
  const { page } = await open({ script, fails: true, site: PLAIN_SITE });
  const note = page.locator('#failed-start');
  expect([await note.isVisible(), await note.innerText()]).toEqual([
    true,
    expect.stringContaining('too old'),
  ]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
