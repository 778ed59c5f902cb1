import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, scratch } from '../support/app.mjs';
import { chooseFile, clipboard } from '../support/desktop.mjs';
import { solution } from '../support/solution.mjs';

const NAME = '<b>Zoë</b> 龍';

test('a whole campaign reaches the Top 5, across a relaunch', async () => {
  let app = await App.launch();
  await app.click('campaign-play');
  await app.find('board');
  expect(await app.text('hint')).toContain('2 stars at most');
  await app.keys('h');
  const stars = [];
  for (let level = 1; level <= 6; level++) {
    await expect.poll(() => app.position()).toBe('1'.repeat(level + 2));
    if (level === 4) {
      const score = await app.text('score');
      await app.keys('1213');
      await expect.poll(() => app.position()).toBe('111132');
      await app.quit();
      app = await App.launch({ dir: app.dir });
      await app.find('start-over');
      await app.click('campaign-play');
      expect([await app.position(), await app.text('score')]).toEqual(['111132', score]);
    }
    await app.win();
    stars.push(await app.data('result', 'stars'));
    if (level < 6) await app.click('next');
  }
  expect(stars.join('')).toBe('233333');
  expect(Number(await app.text('score'))).toBeGreaterThan(6200);

  await app.type('name', NAME);
  await app.submit();
  await expect.poll(() => app.text('score-name')).toBe(NAME);
  await app.quit();
  app = await App.launch({ dir: app.dir });
  await app.click('records');
  await expect.poll(() => app.text('score-name')).toBe(NAME);
  expect(await app.count('b')).toBe(0);

  const csv = join(scratch(), 'steps.csv');
  await app.click('export-stepsCsv');
  await chooseFile(csv);
  await expect.poll(() => app.text('outcome')).toBe('The file is saved.');
  // A heading, the hint and every move.
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(2 + 7 + 15 + 31 + 63 + 127 + 255);
});

test('a daily is cleared, shared, and keeps a streak the next day', async () => {
  const first = await App.launch({ date: '2026-01-01T16:00Z' });
  expect([await first.text('daily-number'), await first.text('daily-streak')]).toEqual(['1', null]);
  await first.click('daily-play');
  expect(await first.position()).toBe('32131');
  await first.win();
  await first.click('home');
  await expect.poll(() => first.text('daily-streak')).toBe('1');
  await first.click('copy');
  await expect.poll(clipboard).toMatch(/^Tower of Hanoi · Daily 1\n11\/11 moves · 0:\d\d · no hints$/);
  await first.quit();

  const app = await App.launch({ dir: first.dir, date: '2026-01-02T16:00Z' });
  expect([await app.text('daily-number'), await app.text('daily-streak')]).toEqual(['2', '1']);
  await app.click('daily-play', 'solve', 'confirm');
  await expect.poll(() => app.text('moves')).not.toBe('0');
  await app.click('home', 'archive');
  await expect.poll(() => app.text('day-2')).toContain('Solution seen');
  expect(await app.text('day-1')).toContain('Cleared');
});

test('the daily rolls over while the app is open', async () => {
  const app = await App.launch({ date: '2026-03-01T14:59:45Z' });
  expect(await app.text('daily-number')).toBe('59');
  await expect.poll(() => app.text('daily-number')).toBe('60');
});

test.each([
  ['Etc/GMT+12', '03:00'],
  ['America/New_York', '11:00'],
  ['UTC', '15:00'],
  ['Asia/Kathmandu', '20:45'],
  ['Pacific/Kiritimati', '05:00'],
])('one instant gives one puzzle in %s', async (TZ, opens) => {
  const app = await App.launch({ date: '2026-05-14T14:30Z', env: { TZ } });
  expect([await app.text('daily-number'), await app.text('daily-next')]).toEqual([
    '133',
    expect.stringContaining(`at ${opens}`),
  ]);
  await app.click('daily-play');
  expect(await app.position()).toBe('32131');
});

test('every lesson is finished, and remembered', async () => {
  let app = await App.launch();
  await app.click('first-lesson');
  const lessons = [
    ['11', '111'],
    ['1111', '1222', '3222', '1111'],
    ['111', '1111', '11111'],
    ['2131', '31221'],
    ['111', '1111'],
  ];
  const ways = { 2.1: solution('111', 2), 2.2: [[1, 3]] };
  for (const [lesson, starts] of lessons.entries()) {
    for (const [task, start] of starts.entries()) {
      await expect.poll(async () => [await app.position(), await app.text('result')]).toEqual([start, null]);
      const key = `${lesson + 1}.${task + 1}`;
      if (key === '5.1') {
        expect(await app.text('call-stack')).toMatch(
          /move\(3, left, right\).*move\(2, left, middle\).*move\(1, left, right\)/,
        );
        await app.click(...Array(7).fill('step'));
      } else {
        await app.keys((ways[key] ?? solution(start)).flat().join(''));
      }
      await expect
        .poll(() => app.text('result'))
        .toContain(task === starts.length - 1 ? `Lesson ${lesson + 1} done` : 'Well done');
      await app.click('next');
    }
  }
  await app.find('learn');
  await app.quit();
  app = await App.launch({ dir: app.dir });
  await app.click('learn');
  for (const lesson of [1, 2, 3, 4, 5])
    await expect.poll(() => app.text(`lesson-${lesson}`)).toMatch(/Done$/);

  await app.click('legend');
  await app.type('legend-move', '18446744073709551615');
  await expect.poll(() => app.data('golden-tower', 'position')).toBe('3'.repeat(64));
  expect(await app.text('legend-time')).toContain('584,554,049,253 years');
});

test('a game with two detours is reviewed, and one is retried without a trace', async () => {
  const app = await App.launch();
  await app.play(3);
  await app.keys('122312321323');
  await expect.poll(() => app.position()).toBe('323');
  await app.win();
  await app.click('review');
  await expect.poll(() => app.count('[data-testid=detour]')).toBe(2);
  await app.run(() => document.querySelector('[aria-label="Next move"]').click());
  expect(await (await app.find('scrubber')).getDomAttribute('aria-valuetext')).toMatch(
    /^1\. Disk 1 to middle\n7 to go/,
  );
  await app.click('try');
  await expect.poll(() => app.text('message')).toBe('Find the better move.');
  await app.keys(solution(await app.position())[0].join(''));
  await expect.poll(() => app.text('message')).toContain('That is the better move');
  await app.win();
  await app.click('next', 'show-me');
  await expect.poll(() => app.text('moves')).toBe('1');
  await app.click('home', 'copy');
  await expect.poll(clipboard).toMatch(/^# puzzle 111\n1-2\n2-3\n/);
  await app.click('back', 'home', 'records');
  await expect.poll(() => app.count('[data-testid=history] li')).toBe(1);
});

test.each([
  ['4pegs:11111', '13'],
  ['cyclic:111', '21'],
])('%s is won by following hints', async (code, minimum) => {
  const app = await App.launch();
  await app.click('custom');
  await app.type('puzzle-code', code);
  await app.submit();
  await expect.poll(() => app.text('minimum')).toBe(minimum);
  for (let move = 1; move <= minimum; move++) {
    await app.keys('h');
    await expect.poll(() => app.text('message')).toContain('left at best');
    const [, disk, side, number] = /^Disk (\d+) to (?:the (\w+) )?peg ?(\d)?/.exec(await app.text('message'));
    await app.keys((await app.position()).at(-disk) + (number ?? { left: 1, middle: 2, right: 3 }[side]));
    await expect.poll(() => app.text('moves')).toBe(String(move));
  }
  await app.find('result');
});

test('the editor follows a drag, and a wrong code names its fault', async () => {
  const app = await App.launch();
  await app.click('custom');
  await app.drag('peg-1', 'peg-3');
  await expect.poll(() => app.text('draft-code')).toBe('113');
  expect(await app.text('draft-minimum')).toBe('6 moves at best');
  await app.type('puzzle-code', '1141');
  await app.submit();
  await expect.poll(() => app.text('message')).toBe('Character 3, “4”, is not a peg. Use 1 to 3, or A to C.');
});

test('a right list is checked from a file, and a wrong one as typed', async () => {
  const file = join(scratch(), 'moves.txt');
  const lines = solution('111').map(([from, to], index) => `${index + 1}. (${from - 1}, ${to - 1})`);
  writeFileSync(file, `\uFEFFMy program\r\n${lines.join('\r\n')}\r\n`, 'utf16le');
  const app = await App.launch();
  await app.click('custom', 'check', 'open-moves');
  await chooseFile(file);
  await expect.poll(() => app.text('verdict')).toMatch(/^Solved in the minimum.*count from 0/);
  await app.click('review');
  await app.find('map');
  await app.click('back');
  await app.type('move-list', 'A->C\nA->C');
  await app.click('check-moves');
  await expect
    .poll(() => app.text('verdict'))
    .toContain('Wrong at line 2 Move 2: Disk 2 is too big to sit on disk 1.');
});
