import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

const openStep = (id, options) =>
  open({ before: (core) => core.act(opening('journey', { step: id })), ...options });

/** Runs in the page: all that a player can see of the board and the coach. */
function look() {
  const part = (id) => document.querySelector(`[data-testid="${id}"]`);
  return {
    position: part('board').dataset.position,
    arrow: document.querySelector('[data-arrow]')?.dataset.arrow,
    words: part('message').textContent.trim(),
    isWon: !!part('result'),
  };
}

/** The one move between the two pegs that lack disk 1. A newcomer knows that much from the rules. */
function moveThatLeavesDiskOne(position) {
  const [one, other] = [...'123'].filter((peg) => peg !== position.at(-1));
  return position.lastIndexOf(one) > position.lastIndexOf(other) ? one + other : other + one;
}

/** Follows the arrow, or else the words. It gives what the coach said of the milestones. */
async function followTheCoach({ page, keys, at, text }, moves = Infinity) {
  const milestones = new Set();
  for (let made = 0; made < moves; made++) {
    const { position, arrow, words, isWon } = await page.evaluate(look);
    if (isWon) break;
    if (!arrow) expect(words).toBe('Now move a different disk. Only one can move.');
    if (await at('milestone').count()) milestones.add(await text('milestone'));
    await keys(arrow ?? moveThatLeavesDiskOne(position));
  }
  return [...milestones];
}

test(
  'a newcomer makes each kind of mistake, is told why, and reaches a guided perfect eight',
  { timeout: 180_000 },
  async () => {
    const game = await open();
    const { page, at, board, click, keys, text } = game;
    const chapter = (name) =>
      page.getByRole('button', { name: new RegExp(`^${name}`), expanded: false }).click();
    const step = (name) => page.getByRole('button', { name, exact: true }).click().then(game.settled);
    async function slip(move, words) {
      const before = await board();
      await keys(move);
      expect([await board(), await text('message')]).toEqual([
        before,
        `The coach took that move back. ${words}`,
      ]);
    }

    await click('journey', 'lesson-1');
    for (let move = 0; move < 3; move++) {
      await page.locator('[data-hand] > .lucide').waitFor();
      await followTheCoach(game, 1);
    }
    expect(await text('result')).toContain('You did it!');
    await click('back');

    await chapter('Scattered');
    await step('Clear the way');
    await slip(
      '12',
      'Disk 1 has to move first. Disk 3 needs to go to the right. First move disk 1 to the peg on the left.',
    );
    await slip(
      '32',
      'That leads disks 1–2 to the right. Disk 3 needs them on the left. Move disk 1 to the left.',
    );
    await followTheCoach(game);
    expect(await at('grade').getAttribute('data-grade')).toBe('done');
    await click('back');

    await chapter('The long way round');
    await step('Side step');
    await slip('32', 'There is a shorter way. Move disk 3 to the middle peg. It is on its way to the right.');
    await slip('31', 'Take the long way round. Let disk 3 stop in the middle first. That saves 2 moves.');
    await followTheCoach(game);
    await click('back');

    await chapter('The road to eight');
    await step('6 disks · With arrows');
    await slip('13', 'With 6 disks, move the smallest to the middle first.');
    await followTheCoach(game, 1);
    await slip(
      '23',
      'Disk 1 was already out of the way. Disk 3 needs to go to the middle. First move disk 2 to the peg on the right.',
    );
    await followTheCoach(game, 1);
    await slip(
      '31',
      'Disk 2 moved twice in a row. Disk 3 needs to go to the middle. First move disk 1 to the peg on the right.',
    );
    await slip('21', 'The smallest disk went the wrong way. Move it from the middle to the right.');
    await followTheCoach(game);
    expect(await text('result')).toMatch(/^You did it! Solve it with no mistakes to earn the star/);
    await click('back');

    await step('8 disks · With arrows');
    const milestones = await followTheCoach(game);
    expect([milestones.length, milestones[1]]).toEqual([8, 'Disk 8 is in place! Next is disk 7.']);
    expect([await text('moves'), await at('grade').getAttribute('data-grade')]).toEqual(['255', 'starred']);
    expect(await text('result')).toMatch(/^Perfect with 8 disks/);
    await click('next');
    expect([await board(), await page.locator('[data-arrow]').count()]).toEqual(['11111111', 0]);
  },
);

test('a Guided step is done by roles and announcements alone', async () => {
  const { page, settled } = await open({ size: [1024, 768] });
  const press = (name) => page.getByRole('button', { name }).press('Enter').then(settled);
  const peg = (side) => press(new RegExp(`^${side} peg`, 'i'));
  const latest = () => page.getByRole('log').getByRole('paragraph').last().textContent();
  async function hear(pattern) {
    await expect.poll(latest).toMatch(pattern);
    return pattern.exec(await latest());
  }
  async function topOf(side) {
    const label = await page
      .getByRole('button', { name: new RegExp(`^${side} peg`, 'i') })
      .getAttribute('aria-label');
    return Number(/\d+/.exec(label)?.[0] ?? Infinity);
  }

  await press(/^Journey/);
  await press(/^The road to eight/);
  await press('5 disks · With arrows');
  await hear(/^5 disks\. With 5 disks, move the smallest to the right first\./);
  await peg('left');
  await peg('middle');
  let [from, to] = [
    'left',
    (await hear(/^The coach took that move back\. With 5 disks, move the smallest to the (\w+) first/))[1],
  ];
  const heard = [];
  for (;;) {
    await peg(from);
    await peg(to);
    if (await page.getByRole('dialog').count()) break;
    await hear(/Now move a different disk\. Only one can move\.$/);
    const [one, other] = ['left', 'middle', 'right'].filter((side) => side !== to);
    for (const side of (await topOf(one)) < (await topOf(other)) ? [one, other] : [other, one])
      await peg(side);
    [, from, to] = await hear(/from the (\w+) to the (\w+)\.$/);
    heard.push(await latest());
  }
  expect(heard.filter((words) => words.includes('is in place')).length).toBe(4);
  await page
    .getByRole('dialog', { name: 'You did it!' })
    .getByRole('button', { name: 'Next: 5 disks · With a coach' })
    .waitFor();
});

test('the lessons lead on to the puzzles, each task with words of its own', async () => {
  const { at, board, click, keys, text } = await open({ size: [1024, 768] });
  await click('journey', 'lesson-1');
  const lessons = [
    ['11', '111'],
    ['1111', '1222', '3222', '1111'],
    ['111', '1111', '11111'],
    ['2131', '31221'],
  ];
  const ways = { 2.1: taps('111', 2), 2.2: '13' };
  const words = new Set();
  for (const [lesson, starts] of lessons.entries()) {
    for (const [task, start] of starts.entries()) {
      expect([await board(), await at('result').count()]).toEqual([start, 0]);
      words.add(await text('message'));
      await keys(ways[`${lesson + 1}.${task + 1}`] ?? taps(start));
      expect(await text('result')).toContain(
        task === starts.length - 1 ? `Lesson ${lesson + 1} done!` : 'You did it!',
      );
      words.add(await at('result').locator('p').last().textContent());
      await click('next');
    }
  }
  expect([words.size, await board()]).toEqual([2 * lessons.flat().length, '213']);
  await click('home');
  expect(await text('journey')).toContain('Next: Clear the way');
  await click('journey');
  for (const lesson of [1, 2, 3, 4]) expect(await text(`lesson-${lesson}`)).toMatch(/Star won Done$/);
});

test('a slip after a hint is named, and Restart leaves the instruction in view', async () => {
  const { click, keys, text } = await openStep('road-4');
  await click('hint');
  await keys('13');
  expect(await text('message')).toBe(
    'The coach took that move back. With 6 disks, move the smallest to the middle first.',
  );
  await click('hint');
  expect(await text('message')).toMatch(/^Disk 2 needs to go to the right\. First move disk 1 to the middle/);
  await click('pause', 'restart');
  expect(await text('message')).toBe('With 6 disks, move the smallest to the middle first.');
});

test('the hand waits for a pause, and goes at the first touch', async () => {
  const { page, keys, settled } = await openStep('method-1', { ownsClock: true });
  const hands = () => settled().then(() => page.locator('[data-hand]').count());
  await keys('11');
  expect(await hands()).toBe(0);
  await page.clock.fastForward(3000);
  expect(await hands()).toBe(1);
  await keys('1');
  expect(await hands()).toBe(0);
});

test('a lesson resumes at its task after a reload, and Back leads to the Journey', async () => {
  const { page, at, board, click, keys, settled } = await open();
  await click('journey', 'lesson-1');
  await keys(taps('11'));
  await click('next');
  await keys('13');
  await click('pause');
  await page.reload();
  await at('resume').waitFor();
  await settled();
  await click('resume');
  expect(await board()).toBe('113');
  await click('pause', 'start-over');
  expect(await board()).toBe('11');
  await click('back');
  expect(await at('chapter').count()).toBe(10);
});

test('from a lesson and its result, as from a tower, Back leads to the Journey and Home to the home screen', async () => {
  const { at, board, click, keys } = await open();
  await click('journey', 'lesson-2', 'back', 'lesson-1');
  await keys(taps('11'));
  await click('back', 'lesson-2');
  expect(await board()).toBe('1111');
  await click('home', 'journey');
  await at('chapter').nth(1).click();
  await at('journey-puzzle').first().click();
  await click('home');
  expect(await at('free-play').count()).toBe(1);
});

test('every chapter unfolds in place, and the last of its practice leads back to the Journey', async () => {
  const { page, at, click, settled } = await open({ size: [1024, 768] });
  await click('journey');
  for (const chapter of (await at('chapter').all()).slice(1)) await chapter.click();
  expect(await at('journey-puzzle').count()).toBe(58 + 12);
  for (const more of await at('more-practice').all()) await more.click();
  expect(await at('journey-puzzle').count()).toBe(84 + 12);
  const last = page.locator('[data-step="neighbours-10"]');
  await last.click();
  await settled();
  for (let move = 0; move < 40; move++) {
    await page.keyboard.press('h');
    await settled();
    await page.keyboard.type(await page.locator('[data-arrow]').getAttribute('data-arrow'));
  }
  await at('result').waitFor();
  await click('next');
  expect(await last.textContent()).toMatch(/Done\s*$/);
});

test('a link opens a step, where a miss gets a nudge, then the trick to watch, and Review names the long way', async () => {
  const { at, board, click, keys, text } = await open({ size: [1024, 768], link: '#longWay-4' });
  await keys(`${taps('133')}21${taps('333', 2)}`);
  expect([await text('moves'), await at('trick').count()]).toEqual(['15', 0]);
  expect(await text('nudge')).toContain('Must disk 4 go straight to the left?');
  await click('show-trick');
  expect(await text('trick')).toContain('The biggest disk moves twice');
  await click('watch');
  await expect.poll(() => at('scrubber').inputValue()).not.toBe('0');
  await at('key-position').first().click();
  expect(await at('scrubber').getAttribute('aria-valuetext')).toMatch(/^4\. Disk 4 to the right/);
  await click('back');
  expect(await at('trick').count()).toBe(1);
  await click('review');
  expect(await text('mistake')).toBe(
    'Take the long way round. Let disk 4 stop on the right first. That saves 3 moves.',
  );
  await click('back', 'again');
  expect(await board()).toBe('2133');
  await keys('32 31 21 23 12 13 23 12 31 32 12 31'.replaceAll(' ', ''));
  expect([await at('trick').count(), await at('grade').getAttribute('data-grade')]).toEqual([1, 'starred']);
});

test('the recursion lesson steps by call and by move, with two to six disks', async () => {
  const { at, board, click, keys, text } = await open({ size: [1024, 768] });
  const calls = () => at('call-stack').locator('code').allTextContents();
  await click('journey', 'lesson-5', 'disks-fewer');
  expect([await board(), await at('disks-fewer').getAttribute('aria-disabled')]).toEqual(['11', 'true']);
  await click('step-call', 'step-call');
  expect(await calls()).toEqual([
    'move(2, left, right, middle)',
    'move(1, left, middle, right)',
    'move(0, left, right, middle)',
  ]);
  await click('step');
  expect([await board(), await calls()]).toEqual(['12', ['move(2, left, right, middle)']]);
  await click(...Array(4).fill('disks-more'));
  expect([await board(), await at('disks-more').getAttribute('aria-disabled')]).toEqual(['111111', 'true']);
  await click(...Array(4).fill('disks-fewer'), 'step', 'step', 'step', 'next');
  await keys(taps('1111'));
  expect(await text('result')).toContain('Lesson 5 done');
  await click('next');
  expect(await text('lesson-5')).toMatch(/Done$/);
});
