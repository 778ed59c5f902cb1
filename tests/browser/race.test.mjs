import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { code, rush, won } from '../support/histories.mjs';
import { RACES, released } from '../support/released.mjs';
import { PLAIN_SITE, PUBLIC_ADDRESS } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';

const DESKTOP = { size: [1024, 768] };
const plain = (words) => words.replace(/[\u2068\u2069]/g, '');
const heading = async ({ page }) => plain(await page.locator('h1').textContent());

/** Presses the challenge button, signs, and gives the message. */
async function challengeAs(name, { page, at, click, copied, settled }) {
  await click('challenge');
  await at('challenge-name').fill(name);
  await settled();
  await at('challenge-name').press('Enter');
  await page.getByText(/is copied/).waitFor();
  const message = await copied();
  await click('close');
  return message;
}

const linkIn = (message) => message.split(PUBLIC_ADDRESS)[1];

test('two browsers play a challenge and its answer', async () => {
  const linh = await openCode('111', DESKTOP);
  await linh.core.win(2_000);
  await linh.core.show();
  const challenge = await challengeAs('Linh', linh);
  expect(challenge).toMatch(
    /^Tower of Hanoi, 3 disks: I took 7 moves and 0:\d\d\.\d\d\. Can you beat that\?\nhttps:/,
  );

  const sam = await open({ ...DESKTOP, link: linkIn(challenge), isFirstVisit: true });
  expect(await heading(sam)).toBe('Racing Linh');
  expect([await sam.at('hint').count(), await sam.at('solve').count()]).toEqual([0, 0]);
  await sam.keys(`h${taps('111').slice(0, 8)}`);
  expect(await sam.text('message')).toMatch(/^Disk 3 is in place\. You are \d+\.\d s ahead\.$/);
  expect(await sam.page.getByRole('log').textContent()).toContain('Disk 3 is in place');
  expect(plain(await sam.at('rival').getAttribute('aria-label'))).toBe('In place so far. You: 1. Linh: 0.');
  await sam.page.reload();
  await sam.click('resume');
  await sam.keys(taps('111').slice(8));
  expect(await sam.text('result')).toMatch(/^You win!.*You ?7 ?0:\d\d\.\d\d ?Linh ?7/);
  const answer = await challengeAs('Sam', sam);
  expect(answer).toMatch(/^I won our race! /);

  // Offline, and pasted whole.
  await linh.click('home', 'custom');
  await linh.at('puzzle-code').fill(answer.replace('\n', ' '));
  await linh.at('puzzle-code').press('Enter');
  await linh.at('rival').waitFor();
  await linh.keys(`1221${taps('111')}`);
  expect(plain(await linh.text('result'))).toMatch(/^Good race! Sam wins this time/);
  await linh.click('again');
  expect([await heading(linh), await linh.text('moves')]).toEqual(['Racing Sam', '0']);
});

test('the rival’s disks come home while the player only thinks', async () => {
  const { at, keys } = await open({ link: `#${RACES.threeDisks}` });
  await keys('1');
  await expect
    .poll(() => at('rival').getAttribute('aria-label'), { timeout: 10_000 })
    .toMatch(/You: 0\..*: 3\.$/);
});

test('one press copies a challenge, and with no public address it is a code', async () => {
  const { at, click, keys, copied, text } = await open({ ...DESKTOP, site: PLAIN_SITE, link: '#111' });
  await keys(taps('111'));
  await expect.poll(async () => (await at('race-code').count()) || void (await click('challenge'))).toBe(1);
  await expect.poll(copied).toContain(`paste this code:\n${await text('race-code')}`);
  expect(await text('race-code')).toMatch(/^race:[a-z2-7]+$/);
});

test('a name stays text, and does not turn the words around it', async () => {
  const game = await open({ link: `#${RACES.markup}` });
  expect(await game.page.locator('h1').textContent()).toBe('Racing \u2068<b>ليلى</b> 龍\u2069');
  expect(await game.page.locator('b').count()).toBe(0);
});

test('a link that was cut short says so, and one with a full stop opens', async () => {
  const game = await open({ link: `#${RACES.tenDisks.slice(0, -1)}` });
  expect(await game.text('bad-link')).toMatch(/^This race code is incomplete\./);
  await game.page.evaluate((code) => (location.hash = `${code}.`), RACES.tenDisks);
  await expect.poll(() => heading(game)).toBe('Racing Zoë');
});

test('a race that was left waits on the home screen, and then under Custom', async () => {
  const game = await open({ before: code(RACES.nameless, '12', 'goHome') });
  await game.click('resume-race');
  expect([await heading(game), await game.board()]).toEqual(['Racing a friend', '1112']);
  await game.click('home', 'free-play', 'home');
  expect(await game.at('resume-race').count()).toBe(0);
  await game.click('custom', 'resume-custom');
  expect(await game.board()).toBe('1112');
});

test('a run of Rush is challenged on the same puzzles', async () => {
  const puzzles = [];
  const playOne = async ({ core }) => {
    puzzles.push((await core.act('refresh')).round.puzzle.code);
    await core.rush('*');
  };
  const end = async ({ core }) => (await core.act('end'), core.show());
  const minh = await open({ before: rush('', false) });
  await playOne(minh);
  await end(minh);
  const friend = await open({ link: linkIn(await challengeAs('Minh', minh)) });
  await playOne(friend);
  await playOne(friend);
  await end(friend);
  expect(puzzles[1]).toBe(puzzles[0]);
  expect(await friend.text('result')).toMatch(/^You win!.*You ?2 ?Minh ?1/);
});

test('WebAssembly reads the released codes, and deals their puzzles', async () => {
  const { core } = await open();
  for (const [code, name, puzzleOrForm, movesOrScore, splits, dealt] of released('races.txt')) {
    const { board, round } = await core.act({ type: 'openCode', code });
    expect([board.code, round.mode.rival.name]).toEqual([code, name]);
    if (!dealt) {
      const { moves, timeMs } = round.mode.rival;
      expect([round.puzzle.code, moves, timeMs]).toEqual([
        puzzleOrForm,
        +movesOrScore,
        JSON.parse(splits).at(-1),
      ]);
      continue;
    }
    expect([round.mode.form, round.mode.rival.solved]).toEqual([puzzleOrForm, +movesOrScore]);
    for (const puzzle of dealt.split(' ')) {
      expect((await core.act('refresh')).round.puzzle.code).toBe(puzzle);
      await core.rush('*', 0);
    }
  }
});

test('free play shows the best and the gap to it, once there is one and the clock is shown', async () => {
  const { at, core, click, keys, text, settled } = await openCode('111');
  expect(await at('own-best').count()).toBe(0);
  await won(code('111'))(core);
  await core.show();
  await click('again');
  const top = (await at('board').boundingBox()).y;
  await keys(taps('111').slice(0, 8));
  expect(await text('own-best')).toMatch(/^Your best: 7 moves in 0:\d\d\.\d\d [-−+]?\d+\.\d\d s$/);
  expect((await at('board').boundingBox()).y).toBe(top);
  await core.act({ type: 'set', setting: { name: 'clock', value: false } });
  await core.show();
  await settled();
  expect(await at('own-best').count()).toBe(0);
});
