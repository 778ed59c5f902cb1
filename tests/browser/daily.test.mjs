import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { regular } from '../support/histories.mjs';
import { scenes } from '../support/scenes.mjs';

const at = (instant) => (core) => core.setDate(instant);

test('the daily rolls over while the game is open', async () => {
  const { page, core, text } = await open({ before: at('2026-03-01T14:00Z'), ownsClock: true });
  expect(await text('daily-number')).toBe('59');
  await core.wait(3_600_000);
  await page.clock.fastForward(60_000);
  await expect.poll(() => text('daily-number')).toBe('60');
});

test.each([
  ['Etc/GMT+12', '03:00'],
  ['America/New_York', '11:00'],
  ['UTC', '15:00'],
  ['Asia/Kathmandu', '20:45'],
  ['Pacific/Kiritimati', '05:00'],
])('one instant gives one puzzle in %s', async (timezoneId, opens) => {
  const game = await open({ before: at('2026-05-14T14:30Z'), timezoneId });
  expect(await game.text('daily-number')).toBe('133');
  expect(await game.text('daily-next')).toContain(`at ${opens}`);
  await game.click('daily-play');
  expect(await game.board()).toBe('32131');
});

test('Solve asks first, and the calendar then says that the solution was seen', async () => {
  const { page, click, text } = await open({ before: at('2026-01-02T16:00Z') });
  await click('daily-play', 'solve');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await text('moves')).toBe('0');
  await click('solve', 'confirm');
  await expect.poll(() => text('moves')).not.toBe('0');
  await click('home', 'calendar');
  expect([await text('day-2'), await text('day-1')]).toEqual([
    expect.stringContaining('Solution seen'),
    expect.stringContaining('Not played'),
  ]);
});

test('a streak that is about to be lost is shown, and suggested before a game left halfway', async () => {
  const { at, text } = await open({ before: scenes['home-streak-at-risk'].before });
  expect(await text('streak-at-risk')).toMatch(/^Keep your 4-day streak: \d+ h \d+ min left$/);
  expect([await text('daily-streak'), await text('free-play')]).toEqual(['4', 'Resume']);
  expect(await at('daily-play').getAttribute('class')).toContain('main');
});

test('the calendar tells each kind of day apart without colour, and joins the streak', async () => {
  const { page, at, click } = await open({ before: regular, forcedColors: 'active' });
  await click('calendar');
  const days = {
    335: 'Perfect',
    337: 'Solved',
    338: 'Not played',
    339: 'Solution seen',
    349: 'Solved late',
    350: 'Started',
  };
  const looks = new Set();
  for (const [day, state] of Object.entries(days)) {
    expect(await at(`day-${day}`).textContent()).toContain(`Daily ${day}: ${state}`);
    looks.add(
      await at(`day-${day}`)
        .locator('.mark')
        .evaluate((mark) => {
          const { borderColor, backgroundColor } = getComputedStyle(mark);
          return [
            getComputedStyle(mark.querySelector('circle') ?? mark).strokeDasharray,
            borderColor,
            backgroundColor,
            getComputedStyle(mark, '::after').content,
          ].join();
        }),
    );
  }
  expect(looks.size).toBe(6);
  const joined = await page.locator('.joinsNext .mark').allTextContents();
  expect(joined.map(Number)).toEqual([1, 2, 9, 10, 11, 18, 19, 20, 21, 22, 23]);
});

test('a day has its figures, Share and Review, and says why its total is more than its round', async () => {
  const { page, click, text, copied } = await open({ before: regular });
  await click('calendar');
  expect(await text('day')).toContain('earlier tries count too');
  await click('day-335', 'share');
  expect(await text('day')).toMatch(
    /Daily 335 1 December · Perfect ?5 ?4 ?3 ?2 ?1 ?Moves (\d+) ?Fewest possible \1 ?Time [\d:]+ ?Hints 0 Copied/,
  );
  expect(await copied()).toContain('Daily 335');
  await click('review');
  await page.getByRole('heading', { name: 'Review' }).waitFor();
  await click('back');
  expect(await text('day')).toContain('Daily 335');
});

test.each([
  ['America/Los_Angeles', 'en-US', 'May 2026', 'May 31, 2026', 'S'],
  ['Asia/Seoul', 'en-GB', 'June 2026', '1 Jun 2026', 'M'],
  ['Pacific/Kiritimati', 'en-GB', 'June 2026', '1 Jun 2026', 'M'],
])(
  'in %s the calendar has the dates and the week of that place',
  async (timezoneId, locale, month, date, initial) => {
    const { page, click, text } = await open({ before: at('2026-05-31T16:00Z'), timezoneId, locale });
    await click('calendar');
    expect(await text('month')).toBe(month);
    expect(await text('day-151')).toContain(`${date}, Daily 151`);
    const initials = page.locator('.month > .label');
    expect(await initials.first().textContent()).toBe(initial);
    // 31 May 2026 is a Sunday and 1 June a Monday, so each opens its week.
    expect((await page.getByTestId('day-151').boundingBox()).x).toBeCloseTo(
      (await initials.first().boundingBox()).x,
    );
  },
);

test('the open calendar follows the rollover into a new month, and goes no further than its ends', async () => {
  const {
    page,
    core,
    click,
    text,
    at: find,
  } = await open({ before: at('2026-02-01T14:00Z'), ownsClock: true });
  await click('calendar');
  expect([
    await text('month'),
    await find('month-earlier').isDisabled(),
    await find('month-later').isDisabled(),
  ]).toEqual(['January 2026', true, true]);
  await core.wait(3_600_000);
  await page.clock.fastForward(60_000);
  await expect.poll(() => text('month')).toBe('February 2026');
  expect(await text('day')).toContain('Daily 32');
});

test('the calendar follows the rollover after today’s result too', async () => {
  const { page, core, click, text } = await open({
    reducedMotion: 'reduce',
    ownsClock: true,
    before: async (core) => (
      await core.setDate('2026-02-01T14:00Z'),
      await core.act(opening('daily')),
      core.win()
    ),
  });
  await click('next');
  expect(await text('day')).toContain('Daily 31');
  await core.wait(3_600_000);
  await page.clock.fastForward(60_000);
  await expect.poll(() => text('day')).toContain('Daily 32');
});

test('the arrows move through the month, and Enter opens a day', async () => {
  const { page, at: find, click, text } = await open({ size: [1024, 768] });
  await click('calendar');
  await find('month-later').focus();
  for (const key of ['Tab', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Daily 350' }).waitFor();
  expect(await text('moves')).toBe('0');
});
