import { expect, test } from 'vitest';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { printed } from '../support/lists.mjs';
import { taps } from '../support/solution.mjs';

const heading = ({ page }) => page.locator('h1').textContent();

test('every link that the page hands out opens what it names', async () => {
  const game = await open({ link: '#teachers' });
  const opened = [];
  for (const link of await game.at('handout').locator('code').allTextContents()) {
    const pupil = await open({ link: link.slice(link.indexOf('#')) });
    opened.push(await heading(pupil));
  }
  expect(opened).toEqual([
    'Find the pattern',
    'The rules',
    'Free play',
    'Recursion',
    'The legend',
    'Check a solution',
  ]);
});

test('the checker opens by its link, and takes any puzzle by its code', async () => {
  const { page, at, click, text } = await open({ link: '#check' });
  await at('move-list').fill(printed('1111-2222'));
  await at('puzzle-code').fill('1111-222');
  await at('puzzle-code').press('Enter');
  await page.getByText('but the goal has 3').waitFor();
  await at('puzzle-code').fill('1111-2222');
  await click('check-moves');
  await expect.poll(() => text('verdict')).toMatch(/^Solved in the fewest moves/);
});

test('neither the pause screen nor Records gives a pupil the answer', async () => {
  const { at, click, keys, text } = await open({
    before: (core) => core.act(opening('discover', { disks: 3 })),
  });
  await click('pause');
  expect([await at('help').count(), await at('copy').count()]).toEqual([0, 0]);
  await click('resume');
  await keys(`1221${taps('111')}`);
  await click('home', 'records');
  expect(await text('history')).toMatch(/Find the pattern.*9 moves/);
  expect(await text('history')).not.toMatch(/fewest|Review/);
});

test('a page’s code opens it from Custom, with no complaint on the way', async () => {
  const game = await open();
  await game.click('custom');
  await game.at('puzzle-code').fill('#discover');
  await game.at('puzzle-code').blur();
  await game.settled();
  expect(await game.text('message')).toBe('');
  await game.click('custom-play');
  expect(await heading(game)).toBe('Find the pattern');
});

test('a pupil fills in the table with no answer on show, predicts, and is shown why', async () => {
  const { page, at, click, keys, text, board, settled } = await open({ link: '#discover' });
  const everythingSaid = () => page.locator('main').textContent();
  await click('discover-play');
  await keys('1223');
  expect(await text('verdict')).toBe(
    'You took 2 moves. It can be done in fewer moves. Can you find a shorter way?',
  );
  for (const disks of [1, 2, 3, 4]) {
    await click('next');
    await keys('b');
    for (const id of ['minimum', 'hint', 'solve']) expect(await at(id).count(), id).toBe(0);
    if (disks === 4) expect(await everythingSaid()).not.toContain('15');
    await keys(taps('1'.repeat(disks)));
    expect([await at('review').count(), await at('challenge').count()]).toEqual([0, 0]);
  }
  await click('next');
  expect(await at('best').allTextContents()).toEqual(['1', '3', '7', '15']);
  expect(await everythingSaid()).not.toMatch(/31|2ⁿ/);

  await at('prediction').fill('lots');
  await click('predict');
  expect(await page.getByRole('alert').textContent()).toBe('Type the number of moves, in digits.');
  await at('prediction').fill('31');
  await click('predict');
  await expect.poll(() => text('explanation')).toMatch(/^Yes! .*15 \+ 1 \+ 15 = 31.*2ⁿ − 1/);

  await click('discover-play');
  await keys('13');
  await page.reload();
  await settled();
  await click('resume');
  expect(await board()).toBe('11113');
  await click('back');
  expect(await text('discover-play')).toBe('Resume: 5 disks');
});
