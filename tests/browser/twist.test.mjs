import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { MONDAY, twister, untidyDaily } from '../support/histories.mjs';
import { released } from '../support/released.mjs';
import { PUBLIC_ADDRESS } from '../support/sites.mjs';

const isFocused = (button) => button === document.activeElement;

test('WebAssembly gives the released twists', async () => {
  const { page } = await open({ before: (core) => core.setDate('2050-01-01T00:00Z') });
  const lines = released('twists.txt');
  const found = await page.evaluate(
    async (numbers) => {
      const twists = [];
      for (const number of numbers) {
        const { round } = await window.inside.act({
          type: 'open',
          target: { type: 'twist', number: +number },
        });
        twists.push([number, round.puzzle.code, String(round.minimum)]);
      }
      return twists;
    },
    lines.map(([number]) => number),
  );
  expect(found).toEqual(lines);
});

test('a daily’s squares are shown, worded and shared, and Share is the main action', async () => {
  const { at, click, copied } = await open({ before: untidyDaily });
  expect(await at('squares').getAttribute('aria-label')).toBe(
    'Disk 5: no mistakes. Disk 4: you used Undo. Disk 3: 1 extra move. Disk 2: you used a hint. Disk 1: no mistakes.',
  );
  expect(await at('share').evaluate(isFocused)).toBe(true);
  await click('share');
  const shared = await copied();
  expect(shared.split('\n')).toEqual([
    'Tower of Hanoi · Daily 358',
    '🟩🟨🟧🟨🟩 Disks with no mistake or help: 2 of 5',
    expect.stringMatching(/^16 moves \(fewest: 15\) · 0:\d\d · 1 hint$/),
    '1-day streak',
    `${PUBLIC_ADDRESS}#daily`,
  ]);
  await click('home', 'share');
  expect(await copied()).toBe(shared);
});

test('the daily leads to its twist, whose toy is explained once, before the clock starts', async () => {
  const { page, core, at, click, keys, text, copied } = await open({
    before: untidyDaily,
    size: [1024, 768],
  });
  expect(await text('twist')).toBe('Today’s twist: Magnets');
  await click('twist');
  expect(await text('toy')).toContain('Plus can only touch minus');
  const way = await core.bestTaps();
  await keys(way.slice(0, 2));
  expect(await core.act('refresh')).toMatchObject({ round: { moves: 0, running: false } });
  await click('confirm');
  await keys(way.slice(0, 4));

  await page.reload();
  await click('home');
  expect(await text('twist')).toBe('Resume: Twist 358');
  await click('twist');
  await keys(way.slice(4));
  expect(await text('result')).toContain('First try!');
  await click('share');
  expect(await copied()).toMatch(
    /^Tower of Hanoi · Twist 358: Magnets\n(🟩){5} First try!\n(\d+) moves \(fewest: \2\) · .*\nhttps:.*#twist$/u,
  );
  await click('next');
  expect(await text('day')).toContain('Twist 358: Magnets');
  await click('back');
  expect([await at('twist').count(), await text('daily-streak')]).toEqual([0, '1']);
  await core.act(opening('twist', { number: MONDAY }));
  await core.show();
  await at('board').waitFor();
  expect(await at('toy').count()).toBe(0);
});

test('its link opens it on a first visit', async () => {
  const { click, board } = await open({ link: '#twist', isFirstVisit: true });
  await click('confirm');
  expect(await board('code')).toBe(released('twists.txt')[357][1]);
});

test('the calendar marks each twist, and opens a past one', async () => {
  const { page, at, click, text, board } = await open({ before: twister });
  await click('calendar');
  const marks = await page
    .locator('.month [data-twist]')
    .evaluateAll((all) => all.map((mark) => mark.dataset.twist));
  expect(marks).toEqual(['perfect', 'solutionSeen', 'begun', 'cleared']);
  expect(await at('day-353').textContent()).toContain('Daily 353: Solved, twist: Perfect');
  await click('day-344');
  await page.locator('input[value=twist]').check();
  await expect.poll(() => text('day')).toContain('Twist 344: Magnets');
  await click('day-play');
  expect(await board('code')).toBe(released('twists.txt')[343][1]);
});
