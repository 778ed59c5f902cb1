import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { scenes } from '../support/scenes.mjs';
import { taps } from '../support/solution.mjs';

const playing =
  (core) =>
  async (code, moves = taps(code)) => {
    await core.act({ type: 'openCode', code });
    await core.tap(moves, 100);
    await core.act('goHome');
  };

test('only the first perfect tower of a size has its moment, and it goes on the shelf', async () => {
  const { page, at, keys, click } = await openCode('1111', { size: [1024, 768], reducedMotion: 'reduce' });
  const moment = async () => [await at('first-perfect').count(), await page.locator('.rays').count()];
  await keys(taps('1111'));
  await page.getByRole('dialog', { name: 'Perfect with 4 disks' }).waitFor();
  expect(await moment()).toEqual([1, 1]);
  await click('again');
  await keys(taps('1111'));
  await at('result').waitFor();
  expect(await moment()).toEqual([0, 0]);
  await click('home', 'records');
  expect(await page.getByRole('radio', { name: /^4 disks: perfect/ }).isChecked()).toBe(true);
  expect(await page.getByRole('radio', { name: 'not perfect yet' }).count()).toBe(7);
});

test.each([
  ['en', [390, 844], 2],
  ['en', [1024, 768], 1],
  ['de', [320, 568], 2],
])('in %s at %j, the shelf is %i level planks', async (language, size, planks) => {
  const { at, click, speak } = await open({ size, before: (core) => playing(core)('111') });
  await speak(language);
  await click('records');
  const feet = await at('shelf')
    .locator('.tower')
    .evaluateAll((towers) => towers.map((tower) => Math.round(tower.getBoundingClientRect().bottom)));
  expect([feet.length, new Set(feet).size]).toEqual([8, planks]);
});

test('the campaign gives the next limit and no stars while it is played, and Again gives a result up', async () => {
  const { page, at, keys, click, text } = await open({ size: [1024, 768], reducedMotion: 'reduce' });
  await click('campaign-play');
  expect([await text('star-limit'), await page.locator('.earned').count()]).toEqual([
    'Finish within 7 moves for 3 stars',
    0,
  ]);
  await keys(`1221${taps('111').slice(0, 10)}`);
  expect(await text('star-limit')).toBe('Finish within 11 moves for 2 stars');
  await keys(taps('111').slice(10));
  expect(await at('result').getAttribute('data-stars')).toBe('2');
  await click('again');
  expect([await page.locator('h1').textContent(), await text('score'), await text('moves')]).toEqual([
    'Level 1',
    '0',
    '0',
  ]);
  await click('pause');
  expect(await text('bring-back')).toBe('Go back to your result for level 1');
});

test('the chart shows moves until they are at the minimum, and then time', async () => {
  const { at, core, click } = await open();
  const measureAfter = async (...games) => {
    for (const moves of games) await playing(core)('111', moves);
    await click('records');
    const measure = await at('progress-chart').getAttribute('data-measure');
    await click('back');
    return measure;
  };
  expect(await measureAfter(`1221${taps('111')}`, taps('111'))).toBe('moves');
  expect(await measureAfter(taps('111'))).toBe('time');
  expect(await measureAfter(`1221${taps('111')}`, `1221${taps('111')}`)).toBe('moves');
});

test('puzzles have names that tell them apart, and practice and a day’s total are explained', async () => {
  const { at, click, text } = await open({ before: scenes['records-others'].before });
  await click('records', 'other-puzzles');
  expect(await at('other-puzzle').allInnerTexts()).toEqual(
    ['Daily 358', '11213', '21321', '12312'].map((name) => expect.stringContaining(name)),
  );
  const [practice, clear, custom] = await at('history').getByRole('listitem').allInnerTexts();
  expect(practice).toMatch(/^Daily 358 Practice/);
  expect(clear).toContain('With your earlier tries');
  expect(custom).toContain('11213');
  await at('other-puzzle').last().click();
  await expect.poll(() => text('puzzle-record')).toContain('12312');
});

const scrollOf = (page) => page.locator('.scroller').evaluate((scroller) => scroller.scrollTop);

test('Records keeps its puzzle, page, scroll and focus through a review, and its puzzle through a round', async () => {
  const { page, at, click, text, settled } = await open({
    async before(core) {
      for (let round = 0; round < 30; round++) await playing(core)(round % 2 ? '111' : '1111');
    },
  });
  await click('records', 'tower-4');
  await at('history').getByRole('button', { name: 'Older' }).click();
  const review = at('review').nth(7);
  await review.scrollIntoViewIfNeeded();
  const scroll = await scrollOf(page);
  expect(scroll).toBeGreaterThan(300);
  await review.click();
  await page.getByRole('heading', { name: 'Review' }).waitFor();
  await click('back');
  await expect.poll(() => scrollOf(page)).toBe(scroll);
  expect(await text('history')).toContain('2 of 2');
  expect(await review.evaluate((button) => button === document.activeElement)).toBe(true);

  await click('record-play', 'home', 'records');
  expect([await at('tower-4').isChecked(), await text('history')]).toEqual([
    true,
    expect.stringContaining('2 of 2'),
  ]);
  await click('back', 'records');
  await settled();
  expect([await scrollOf(page), await text('history')]).toEqual([0, expect.stringContaining('1 of 2')]);
});

test('the calendar is at the same month after a past daily, left halfway or won', async () => {
  const { core, click, text, settled } = await open({ reducedMotion: 'reduce' });
  await click('calendar', 'month-earlier', 'month-earlier', 'day-280', 'back');
  expect(await text('month')).toBe('October 2026');
  await click('day-280');
  await core.win();
  await core.show();
  await settled();
  await click('next');
  expect([await text('month'), await text('day')]).toEqual([
    'October 2026',
    expect.stringMatching(/Daily 280 7 October · Solved late/),
  ]);
});

test('Custom keeps its side and its scroll through a round', async () => {
  const { page, at, click } = await open({ size: [320, 568] });
  await click('custom');
  await page.getByRole('radio', { name: 'Goal' }).check();
  await page.locator('.scroller').evaluate((scroller) => (scroller.scrollTop = 150));
  await click('custom-play', 'back');
  await at('custom-play').waitFor();
  expect([await scrollOf(page), await page.getByRole('radio', { name: 'Goal' }).isChecked()]).toEqual([
    150,
    true,
  ]);
});

test('the finale keeps its open table and its scroll through a review', async () => {
  const { page, at, click } = await open({
    size: [320, 568],
    reducedMotion: 'reduce',
    before: (core) => core.winLevels(6),
  });
  const scroll = () => at('result').evaluate((dialog) => dialog.scrollTop);
  await page.getByText('Level by level').click();
  await at('review').scrollIntoViewIfNeeded();
  const before = await scroll();
  expect(before).toBeGreaterThan(0);
  await click('review', 'back');
  expect([await scroll(), await page.getByRole('table').isVisible()]).toEqual([before, true]);
});

test('a tower from the Journey is credited to it, and a button that resumes a round says so', async () => {
  const { core, click, text } = await open({
    async before(core) {
      for (const code of ['1111', '111111']) {
        await core.act({ type: 'openCode', code });
        await core.tap('12');
      }
      await core.act({ type: 'open', target: { type: 'journey', step: 'road-6' } });
      await core.win();
      await core.act('goHome');
    },
  });
  await click('records');
  expect([await text('perfect-elsewhere'), await text('record-play')]).toEqual([
    expect.stringContaining('(Journey'),
    'Resume',
  ]);
  await core.act({ type: 'openCode', code: '111' });
  await core.win();
  await core.show();
  expect(await text('next')).toBe('Resume: 4 disks');
});
