import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { solution, taps } from '../support/solution.mjs';

const DESKTOP = { size: [1024, 768] };

test('every lesson is finished, each task with words of its own', async () => {
  const { at, board, click, keys, text } = await open(DESKTOP);
  await click('first-lesson');
  const lessons = [
    ['11', '111'],
    ['1111', '1222', '3222', '1111'],
    ['111', '1111', '11111'],
    ['2131', '31221'],
    ['111', '1111'],
  ];
  const ways = { 2.1: taps('111', 2), 2.2: '13' };
  const words = new Set();
  for (const [lesson, starts] of lessons.entries()) {
    for (const [task, start] of starts.entries()) {
      expect([await board(), await at('result').count()]).toEqual([start, 0]);
      words.add(await text('message'));
      const key = `${lesson + 1}.${task + 1}`;
      if (key === '5.1') {
        expect(await text('call-stack')).toMatch(
          /move\(3, left, right\).*move\(2, left, middle\).*move\(1, left, right\)/,
        );
        await click(...Array(7).fill('step'));
      } else {
        await keys(ways[key] ?? taps(start));
      }
      expect(await text('result')).toContain(
        task === starts.length - 1 ? `Lesson ${lesson + 1} done` : 'Well done',
      );
      words.add(await at('result').locator('p').textContent());
      await click('next');
    }
  }
  expect(words.size).toBe(2 * lessons.flat().length);
  await click('learn');
  for (const lesson of [1, 2, 3, 4, 5]) expect(await text(`lesson-${lesson}`)).toMatch(/Done$/);
});

test('a game with two detours is reviewed, and one is retried without a trace', async () => {
  const { page, at, board, click, keys, text, copied } = await openCode('111', DESKTOP);
  await keys(`122312321323${taps('323')}`);
  await click('review');
  expect(await at('detour').count()).toBe(2);
  await page.getByLabel('Next move').click();
  expect(await at('scrubber').getAttribute('aria-valuetext')).toMatch(/^1\. Disk 1 to middle\n7 to go/);
  await click('try');
  expect(await text('message')).toBe('Find the better move.');
  await keys(solution(await board())[0].join(''));
  expect(await text('message')).toContain('That is the better move');
  await keys(taps(await board()));
  await click('next', 'show-me');
  await expect.poll(() => text('moves')).toBe('1');
  await click('home', 'copy');
  expect(await copied()).toMatch(/^# puzzle 111\n1-2\n2-3\n/);
  await click('back', 'home', 'records');
  expect(await at('history').locator('li').count()).toBe(1);
});

test('a review holds only the detours that can be reached, and unfolds the rest', async () => {
  const { page, at, click, keys } = await openCode('111', DESKTOP);
  await keys(`${'1331'.repeat(5)}${taps('111')}`);
  await click('review');
  expect(await at('detour').count()).toBe(3);
  await page.getByRole('button', { name: 'Show more (2)' }).click();
  expect(await at('detour').count()).toBe(5);
});

test('the middle peg does not win', async () => {
  const { at, board, keys, text } = await openCode('111', DESKTOP);
  await keys(taps('111', 2));
  expect(await text('message')).toBe('A whole tower, but it has to go to the right peg.');
  expect([await board(), await at('result').count()]).toEqual(['222', 0]);
});

test('a hint is right after wrong turns, and Enter then still acts at the cursor', async () => {
  const { page, board, click, keys, text } = await openCode('1111', DESKTOP);
  await keys('131232131');
  await click('hint');
  expect(await text('message')).toBe('Disk 1 to the right, to clear disk 2’s way to the left.');
  expect(await board('held')).toBe('');
  await page.keyboard.press('Enter');
  await expect.poll(() => board('held')).toBe('4');
  await page.keyboard.press('Escape');
  await keys(taps(await board()));
  expect(await text('result')).toContain('You used a hint, so this does not count as a personal best.');
});

test('Solve is stopped and taken over', async () => {
  const { page, board, click, keys, settled, text } = await openCode('1111111', {
    ...DESKTOP,
    ownsClock: true,
  });
  await click('solve');
  await expect.poll(async () => Number(await text('moves'))).toBeGreaterThan(2);
  await click('solve');
  const moves = Number(await text('moves'));
  await page.clock.fastForward(10_000);
  await settled();
  await click('step');
  expect(await text('moves')).toBe(String(moves + 1));
  await keys(taps(await board()));
  expect([await text('moves'), await text('result')]).toEqual([
    '127',
    expect.stringContaining('You used Solve'),
  ]);
});

test('How to play covers bests, the clock, restarting and the Top 5, and its table names its units', async () => {
  const { page, click } = await open();
  await click('help');
  const help = await page.locator('main').textContent();
  for (const words of [
    'the fewest moves, then the shortest time',
    'A round with Hint or Solve sets no best',
    'The clock starts at',
    'the last 20 puzzles',
    'bring the earlier round back',
    'Top 5',
  ])
    expect(help).toContain(words);
  expect(await page.getByRole('columnheader').allTextContents()).toEqual([
    'Level',
    'Disks',
    'Moves for 3 stars',
    'Moves for 2 stars',
    'Points a star',
    'Bonus ends',
  ]);
});
