import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { solution, taps } from '../support/solution.mjs';

const DESKTOP = { size: [1024, 768] };

test('a game with two detours is reviewed, and one is retried without a trace', async () => {
  const { page, at, board, click, keys, text, copied } = await openCode('111', DESKTOP);
  await keys(`122312321323${taps('323')}`);
  await click('review');
  expect(await at('detour').count()).toBe(2);
  expect(await text('mistake')).toBe('With 3 disks, move the smallest to the right first.');
  await page.getByLabel('Next move').click();
  expect(await at('scrubber').getAttribute('aria-valuetext')).toMatch(/^1\. Disk 1 to the middle\n7 to go/);
  await click('try');
  expect(await text('message')).toBe('You made a mistake here. Can you find a better move?');
  await keys('12');
  expect(await text('message')).toBe(
    'Press Undo and try again. With 3 disks, move the smallest to the right first.',
  );
  await click('undo');
  await keys(solution(await board())[0].join(''));
  expect(await text('message')).toContain('That is the best move');
  await keys(taps(await board()));
  await click('next', 'show-me');
  await expect.poll(() => text('moves')).toBe('1');
  await click('back', 'copy');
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

test('a review leads with the first mistake, though a later one cost more', async () => {
  const { at, click, keys, text } = await openCode('1111');
  await keys(`13 32 13 23 12 21 12 21${taps('1133')}`.replaceAll(' ', ''));
  await click('review');
  expect(await text('mistake')).toBe('With 4 disks, move the smallest to the middle first.');
  const top = async (id) => (await at(id).boundingBox()).y;
  expect(await top('try')).toBeLessThan(await top('scrubber'));
  await at('detour').nth(1).getByRole('button').click();
  await expect.poll(() => text('mistake')).toMatch(/^Disk 3 moved twice in a row\. .* move disk 1 to the/);
});

test.each([
  ['4pegs:1111', 'Disk 4 needs room. Move disk 1 to peg 2.'],
  [
    'cyclic:11',
    'Disk 2 needs room. Walk disk 1 to the peg on the right, one peg at a time. Its first move is to the middle peg.',
  ],
  ['adjacent:13', 'Move disk 2 to the middle peg. It is on its way to the right.'],
  ['133-311', 'Move disk 3 to the middle peg. It is on its way to the right.'],
  ['311-321', 'Disk 2 needs to go to the middle. First move disk 1 to the peg on the right.'],
])('a hint says why in %s', async (code, sentence) => {
  const { click, text } = await openCode(code);
  await click('hint');
  expect((await text('message')).replaceAll('\u2060', '')).toBe(sentence);
});

test.each([
  [
    'en-GB',
    '18,446,744,073,709,551,61',
    '1,000',
    ['The end', 'Disk 1 goes from the middle to the right.', '1 minute, 40 seconds', /^Disk 3 goes/],
  ],
  [
    'de-DE',
    '18.446.744.073.709.551.61',
    '1.000',
    ['Das Ende', 'Scheibe 1 geht von der Mitte nach rechts.', '1 Minute, 40 Sekunden', /^Scheibe 3 geht/],
  ],
])(
  'in %s the legend names its move, and its number is edited with separators',
  async (locale, cut, thousand, [end, lastMove, time, hundredthMove]) => {
    const { page, at, click, settled, text } = await open({ locale });
    await click('journey', 'legend');
    await page.getByRole('button', { name: end }).click();
    await expect.poll(() => text('legend-moved')).toBe(lastMove);
    await at('legend-move').press('End');
    await at('legend-move').press('Backspace');
    await settled();
    expect([
      await at('legend-move').inputValue(),
      await at('legend-move').getAttribute('aria-invalid'),
    ]).toEqual([cut, 'false']);
    await at('legend-move').fill(thousand.slice(0, -1));
    await expect.poll(() => text('legend-time')).toBe(time);
    expect(await text('legend-moved')).toMatch(hundredthMove);
    expect(await at('golden-tower').locator('.lit').count()).toBe(1);
  },
);

test('the middle peg does not win', async () => {
  const { at, board, keys, text } = await openCode('111', DESKTOP);
  await keys(taps('111', 2));
  expect(await text('message')).toBe('Good tower! Now move it to the peg on the right.');
  expect([await board(), await at('result').count()]).toEqual(['222', 0]);
});

test('a hint is right after wrong turns, and Enter then still acts at the cursor', async () => {
  const { page, board, click, keys, text } = await openCode('1111', DESKTOP);
  await keys('131232131');
  await click('hint');
  expect(await text('message')).toBe(
    'Disk 2 needs to go to the left. First move disk 1 to the peg on the right.',
  );
  expect(await board('held')).toBe('');
  await page.keyboard.press('Enter');
  await expect.poll(() => board('held')).toBe('4');
  await page.keyboard.press('Escape');
  await keys(taps(await board()));
  expect(await text('result')).toContain('To set a record, solve it with no hint.');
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
    expect.stringContaining('Games with Solve do not set records'),
  ]);
});

test('How to play covers bests, the clock, restarting and the Top 5, and its table names its units', async () => {
  const { page, click } = await open();
  await click('help');
  const help = await page.locator('main').textContent();
  for (const words of [
    'The fewest moves win. In a tie',
    'Games with Hint or Solve do not set records',
    'The clock starts when you first',
    'go back to your earlier game',
    'Top 5',
  ])
    expect(help).toContain(words);
  expect(await page.getByRole('columnheader').allTextContents()).toEqual([
    'Level',
    'Disks',
    'Moves for 3 stars',
    'Moves for 2 stars',
    'Level',
    'Points for each star',
    'Bonus ends after',
  ]);
});

test('Why gives the whole plan of a hint on four pegs', async () => {
  const { click, text } = await openCode('4pegs:1111');
  await click('hint', 'why');
  expect(await text('message')).toBe(
    'Put disks 1–\u20602 on peg 3 and disk 3 on peg 2. Then disk 4 can go to peg 4.',
  );
});
