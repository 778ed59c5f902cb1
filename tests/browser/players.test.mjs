import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { DAY_MS, classroom, speedSolver, winLevels } from '../support/histories.mjs';
import { taps } from '../support/solution.mjs';
import { fillStorage, replaceFiles, savedFiles, stallStorage, untilSaved } from '../support/storage.mjs';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '').replace(/\s+/g, ' ');
const dialogOf = async ({ page }) => plain(await page.getByRole('dialog').textContent());
const namesIn = async ({ at }) => (await at('player').allTextContents()).map((name) => name.trim());

async function add({ at, click, settled }, name, firstName) {
  await click('add-player');
  if (firstName) await at('first-name').fill(firstName);
  await at('player-name').fill(name);
  await at('player-name').press('Enter');
  await settled();
}

/** From the home screen, in two presses. */
async function switchTo({ at, click, settled, text }, name) {
  await click('players');
  await at('player').filter({ hasText: name }).press('Enter');
  await settled();
  await expect.poll(() => text('players')).toBe(name);
}

async function annAndBo(core) {
  await core.call('changePlayer', { type: 'edit', name: 'Ann', colour: null });
  await core.winLevels(2);
  await core.addPlayer('Bo');
}

test('someone who plays alone sees one button, and a second player starts afresh', async () => {
  const game = await open({ before: async (core) => (await core.winLevels(2), core.act('goHome')) });
  const { at, click, page, text } = game;
  expect(await at('players').count()).toBe(0);
  await click('settings');
  expect((await page.locator('main').textContent()).match(/player/gi)).toEqual(['player']);
  await add(game, 'Mai', 'Dad');
  expect([await text('players'), await text('campaign-play')]).toEqual(['Mai', 'Play']);
  await switchTo(game, 'Dad');
  await click('campaign-play');
  expect([await game.board('code'), await text('playing')]).toEqual(['11111', 'Dad']);
});

test('two players each keep a streak for three days, over a reload every day', async () => {
  const game = await open({ before: annAndBo });
  const { board, click, core, keys, page, settled, text } = game;
  for (let day = 1; day <= 3; day++) {
    for (const name of day % 2 ? ['Ann', 'Bo'] : ['Bo', 'Ann']) {
      await switchTo(game, name);
      await click('daily-play');
      await keys(taps(await board()));
      await click('home');
      expect(await text('daily-streak')).toBe(String(day));
    }
    const last = await text('players');
    await page.reload();
    await settled();
    expect(await text('players')).toBe(last);
    await core.wait(day * DAY_MS);
    await core.show();
  }
});

test('a link opens for the current player, and a board does not open for another after a reload', async () => {
  const game = await open({ before: annAndBo });
  await untilSaved(game, /"name":"Bo"/);
  const linked = await game.openTab('#11111');
  expect(await linked.text('playing')).toBe('Bo');
  await expect.poll(() => linked.page.getByRole('log').textContent().then(plain)).toContain('Bo is playing.');

  const third = await game.openTab();
  await switchTo(third, 'Ann');
  await linked.page.reload();
  await linked.settled();
  expect([await linked.at('board').count(), await linked.text('players')]).toEqual([0, 'Ann']);
});

test('a switch from the pause screen keeps the round, and the settings stay', async () => {
  const game = await open({ before: annAndBo });
  const { at, click, keys, page } = game;
  await click('free-play');
  await keys('1312');
  await click('pause');
  await page.getByRole('button', { name: 'Settings' }).click();
  await at('diskNumbers').uncheck();
  await at('player').getByText('Ann').click();
  await expect.poll(() => at('erase').textContent().then(plain)).toContain('Erase Ann’s progress');
  expect(await at('diskNumbers').isChecked()).toBe(false);
  await click('back', 'free-play');
  expect(await game.board()).toBe('111');
  await click('home');
  await switchTo(game, 'Bo');
  await click('free-play');
  expect(await game.board()).toBe('123');
});

test('a name that cannot be taken is kept in its field with the reason, as is a thirteenth', async () => {
  const game = await open({ before: classroom });
  const { at, click, text } = game;
  await click('settings', 'edit-player');
  for (const [name, reason] of [
    [' ', 'Type a name for the player.'],
    ['Linh', 'Another player has that name.'],
    ['x'.repeat(21), '20 characters at most'],
  ]) {
    await at('player-name').fill(name);
    await at('player-name').press('Enter');
    await expect.poll(() => text('player-fault')).toContain(reason);
    expect(await at('player-name').inputValue()).toBe(name);
  }
  await at('player-name').fill('LINH');
  await game.page.getByRole('radio', { name: 'Lime green' }).check();
  await click('confirm');
  await add(game, 'Zed');
  expect(await text('player-fault')).toContain('12 players at most');
  const { list } = await game.core.ask({ type: 'players' });
  expect([list.length, list.at(-1)]).toMatchObject([12, { name: 'LINH', colour: 9 }]);
  expect(await namesIn(game)).toContain('<b>Zoë</b> 龍');
});

test('removing names what goes and offers an export, which brings the player back as a new one', async () => {
  const game = await open({ before: annAndBo });
  const { at, click, core, page, pick, text } = game;
  await switchTo(game, 'Ann');
  await click('settings', 'remove-player');
  expect(await dialogOf(game)).toMatch(/Remove Ann\?.*deletes 2 finished games and 1 unfinished game\./);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByTestId('export-progress').click(),
  ]);
  const contents = Buffer.concat(await (await file.createReadStream()).toArray());
  await click('confirm');
  expect([plain(await text('removal')), await at('player').count()]).toEqual(['Ann has been removed.', 0]);
  await expect
    .poll(async () => Object.keys(await savedFiles(game)).filter((name) => !name.includes('/')))
    .toEqual([]);

  await core.winLevels(1);
  await core.act('goHome');
  await core.show();
  await click('settings');
  await pick('import', contents);
  await click('import-new');
  expect(await dialogOf(game)).toContain('It adds 2 finished games and 1 unfinished game.');
  expect([await at('player-name').inputValue(), await at('first-name').inputValue()]).toEqual(['Ann', 'Bo']);
  await click('confirm');
  await expect.poll(() => text('outcome')).toBe('The progress is imported.');
  expect(await namesIn(game)).toEqual(['Bo', 'Ann']);
  expect((await core.act('refresh')).home.campaign.level).toBe(3);
  await at('player').getByText('Bo').click();
  await expect.poll(() => text('outcome')).toBe('');
  expect((await core.act('refresh')).home.campaign.level).toBe(2);
});

test('an import and Erase name the current player, and leave the others as they are', async () => {
  const game = await open({ before: annAndBo });
  const { click, core, pick } = game;
  await click('settings');
  await pick(
    'import',
    await game.fileOfAnother(
      async (core) => (await core.act({ type: 'rememberName', name: 'Cy' }), core.winLevels(4)),
    ),
  );
  expect(await dialogOf(game)).toMatch(
    /Import this progress for Bo\? ?The file belongs to a player called “Cy”\./,
  );
  await click('import-new');
  await game.page.keyboard.press('Escape');
  await click('confirm');
  expect((await core.act('refresh')).home.campaign.level).toBe(5);
  await click('erase');
  expect(await dialogOf(game)).toContain('Erase Bo’s progress?');
  await click('confirm', 'back');
  expect((await core.act('refresh')).home.campaign.level).toBe(1);
  await switchTo(game, 'Ann');
  expect((await core.act('refresh')).home.campaign.level).toBe(3);
});

test('the Top 5 has both players, and only one’s own score can be renamed', async () => {
  const { at, click, page, text } = await open({
    async before(core) {
      await winLevels(core, 6, 150);
      await core.addPlayer('Bo');
      await winLevels(core, 6, 900);
    },
  });
  expect((await at('score-name').allTextContents()).map((name) => name.trim())).toEqual(['Player 1', 'Bo']);
  expect(await page.getByRole('button', { name: /Change the name/ }).count()).toBe(1);
  await click('challenge');
  expect(await at('challenge-name').count()).toBe(0);
  await page.goto(`${page.url()}#${(await text('race-code')).replace(/.*#/, '')}`);
  await expect.poll(() => page.locator('h1').textContent().then(plain)).toBe('Racing Bo');
});

test('each player’s long history is read only when they play, and is whole', async () => {
  const manyRounds = (count) => async (core) => {
    for (let round = 0; round < count; round++) {
      await core.act(opening('free', { code: '1' }));
      await core.tap('13');
    }
  };
  const game = await open({
    async before(core) {
      await manyRounds(410)(core);
      await core.addPlayer('Bo');
      await manyRounds(430)(core);
      await core.addPlayer('Cy');
      await manyRounds(30)(core);
      await core.act('goHome');
    },
    script: () => {
      const { get } = IDBObjectStore.prototype;
      window.read = [];
      IDBObjectStore.prototype.get = function (name) {
        window.read.push(name);
        return get.call(this, name);
      };
    },
  });
  const { core, page, settled } = game;
  await untilSaved(game, /"count":1,[^\]]*"name":"Cy"/);
  await page.reload();
  await settled();
  const pages = async () => (await core.ask({ type: 'history', page: 0 })).pages;
  const historyRead = () => page.evaluate(() => window.read.filter((name) => /history-/.test(name)).length);
  expect([await pages(), await historyRead()]).toEqual([2, 2]);
  await switchTo(game, 'Bo');
  expect([await pages(), await historyRead()]).toEqual([22, 8]);
  await switchTo(game, 'Player 1');
  expect([await pages(), await game.at('notice').count()]).toEqual([21, 0]);
});

/** Ann has two rounds and Bo, who played last, has one. A reload has left Ann’s unread. */
async function reloadedAsBo(script) {
  const game = await open({
    script,
    async before(core) {
      await core.addPlayer('Ann');
      await core.winLevels(2);
      await core.addPlayer('Bo');
      await core.winLevels(1);
      await core.act('goHome');
    },
  });
  await untilSaved(game, /"count":1,[^\]]*"name":"Bo"/);
  await game.page.reload();
  await game.settled();
  return { ...game, rounds: async () => (await game.core.ask({ type: 'history', page: 0 })).items.length };
}

test('a connection that the browser drops costs no other player their history', async () => {
  const game = await reloadedAsBo(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      window.connection = this;
      return transaction.apply(this, options);
    };
  });
  await game.page.evaluate(() => window.connection.dispatchEvent(new Event('close')));
  await switchTo(game, 'Ann');
  expect([await game.rounds(), await game.at('notice').count()]).toEqual([2, 0]);
});

test('a stuck database does not stop a switch, and the history follows', async () => {
  const game = await reloadedAsBo();
  const release = await stallStorage(game);
  await switchTo(game, 'Ann');
  expect(await game.at('notice').count()).toBe(1);
  await release();
  await expect.poll(game.rounds).toBe(2);
  await expect.poll(() => game.text('notice')).toContain('added to your progress');
  await switchTo(game, 'Bo');
  expect(await game.rounds()).toBe(1);
});

test('play from before the database could be read goes to whoever played last', async () => {
  const game = await reloadedAsBo(() => {
    const { getAllKeys } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAllKeys = function () {
      if (sessionStorage.fails) throw new DOMException('Try later.', 'UnknownError');
      return getAllKeys.call(this);
    };
  });
  await game.page.evaluate(() => (sessionStorage.fails = 'yes'));
  await game.page.reload();
  await game.settled();
  await game.click('free-play');
  await game.keys(taps('111'));
  await game.click('home');
  await game.page.evaluate(() => sessionStorage.clear());
  await expect.poll(() => game.text('players')).toBe('Bo');
  expect(await game.rounds()).toBe(2);
  await switchTo(game, 'Player 1');
  expect(await game.rounds()).toBe(0);
});

test('the puzzle in one player’s editor is not in the next one’s', async () => {
  const game = await open({ before: annAndBo });
  await game.click('custom');
  await game.at('puzzle-code').fill('11111');
  await expect.poll(() => game.text('draft-code')).toBe('11111');
  await game.click('back');
  await switchTo(game, 'Ann');
  await game.click('custom');
  expect(await game.text('draft-code')).toBe('111');
});

test('one player’s destroyed save stops nobody else', async () => {
  const game = await open({ before: annAndBo });
  await untilSaved(game, /"name":"Bo"/);
  await replaceFiles(game, { 'live-a.json': '{', 'live-b.json': '' });
  expect([await game.text('players'), await game.at('notice').count()]).toEqual(['Bo', 0]);
  await switchTo(game, 'Player 1');
  expect(await game.text('notice')).toContain('damaged');
  expect((await game.core.ask({ type: 'history', page: 0 })).items).toHaveLength(2);
});

test('play from before a switch on a full disk is saved once there is room', async () => {
  const game = await open({ before: annAndBo });
  await untilSaved(game, /"name":"Bo"/);
  const makeRoom = await fillStorage(game);
  await game.click('free-play');
  await game.keys('1312');
  await game.click('home');
  await switchTo(game, 'Ann');
  await expect.poll(() => game.text('notice')).toContain('not being saved');
  await makeRoom();
  await expect.poll(() => game.at('notice').count()).toBe(0);
  await game.page.reload();
  await game.settled();
  await switchTo(game, 'Bo');
  await game.click('free-play');
  expect(await game.board()).toBe('123');
});

test('a round is left out from its result, the best’s card or the history, and can count again', async () => {
  const { at, click, core, settled, text } = await open({
    before: async (core) => (await speedSolver(core), core.act('again'), core.win(20)),
  });
  const best = async () => (await core.ask({ type: 'overview', code: '11111' })).chosen.best.id;
  const guest = await best();
  await click('count');
  expect(await text('result')).toContain('This game does not count for your bests or averages.');
  const own = await best();
  expect(own).not.toBe(guest);

  await click('home', 'records');
  const shown = await text('puzzle-record');
  expect(await text('history')).toContain('Not counted');
  const press = async (place) => (await at(place).getByTestId('count').first().press('Enter'), settled());
  await press('puzzle-record');
  expect([own, guest]).not.toContain(await best());
  await press('puzzle-record');
  expect([await best(), await text('puzzle-record')]).toEqual([own, shown]);
  await press('history');
  expect([await best(), await text('history')]).toEqual([guest, expect.not.stringContaining('Not counted')]);
  expect(await text('puzzle-record')).not.toBe(shown);
});
