import { expect, test } from 'vitest';
import { open, openCode } from '../support/each-browser-test.mjs';
import { HEARD_HINT } from '../support/heard.mjs';
import { solution } from '../support/solution.mjs';

const DESKTOP = { size: [1024, 768] };
const SIDES = ['', 'Left', 'Middle', 'Right'];

/** Collects what a screen reader would say, and gives a function that takes it. */
async function listen({ page, settled }) {
  await settled();
  await page.getByRole('log').evaluate((log) => {
    window.heard = [];
    new MutationObserver((changes) =>
      window.heard.push(
        ...changes
          .flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))
          .filter(Boolean),
      ),
    ).observe(log, { childList: true });
  });
  return async () => (await settled(), page.evaluate(() => window.heard.splice(0)));
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

test('three disks are won by roles, names and announcements alone', async () => {
  const { page, settled } = await open();
  const heard = await listen({ page, settled });
  // A screen reader activates a control without any pointer.
  const activate = (name) => page.getByRole('button', { name }).dispatchEvent('click');
  const tap = (peg) => activate(new RegExp(`^${SIDES[peg]} peg`));

  await activate('Play: Free play');
  await expect
    .poll(heard)
    .toEqual([
      expect.stringMatching(
        /^Free play\. Never put a disk on a smaller one\. Left peg: disks 1, 2, 3 from the top\. Middle peg: empty\..*The goal is the peg on the right\.$/,
      ),
    ]);
  for (const [peg, sentence] of [
    [2, 'The middle peg is empty.'],
    [2, 'The middle peg is empty.'],
    [1, 'Picked up disk 1.'],
    [3, 'Disk 1 to the right.'],
    [1, 'Picked up disk 2.'],
    [3, 'Disk 2 is too big to sit on disk 1.'],
    [1, 'Put disk 2 back.'],
  ]) {
    await tap(peg);
    await expect.poll(heard).toEqual([sentence]);
  }
  expect(await page.getByRole('button', { name: 'Right peg, the goal: disk 1' }).count()).toBe(1);

  for (let move = 2; move <= 7; move++) {
    await activate('Hint');
    let hint;
    await expect.poll(async () => (hint = await heard())).toHaveLength(1);
    const [, from, to] = HEARD_HINT.exec(hint[0]);
    for (const side of [from, to]) await activate(new RegExp(`^${side} peg`, 'i'));
    await heard();
  }
  await page.getByRole('dialog', { name: 'Solved' }).waitFor();
  expect(await heard()).toEqual([]);
});

test('Solve and the clock do not flood a screen reader, and B reads the board', async () => {
  const { page, at, settled } = await openCode('111111', DESKTOP);
  const heard = await listen({ page, settled });
  await page.keyboard.press('Shift+S');
  await expect.poll(async () => Number(await at('moves').textContent())).toBeGreaterThan(4);
  await page.keyboard.press('Shift+S');
  expect(await heard()).toEqual(['Solving.', expect.stringMatching(/^Stopped after \d+ moves\.$/)]);
  await page.keyboard.press('b');
  expect(await heard()).toEqual([expect.stringMatching(/^Left peg: disks .* can be solved in 63 moves\./)]);
});

test('a tabbed-to button takes Enter, and dialogs take the focus and give it back', async () => {
  const { page, at, board } = await openCode('111', DESKTOP);
  await page.keyboard.press('Shift+Tab');
  expect(await focused(page)).toBe('Pause');
  await page.keyboard.press('Enter');
  await expect.poll(() => focused(page)).toBe('Resume');
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('Pause');
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keys' }).waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('Pause');
  expect([await at('resume').count(), await board('held')]).toEqual([0, '']);

  await page.keyboard.type(solution('111').flat().join(''));
  await expect.poll(() => focused(page)).toBe('Try 4 disks');
  await expect.poll(() => at('result').evaluate((dialog) => getComputedStyle(dialog).opacity)).toBe('1');
  await page.keyboard.press('Enter');
  await expect.poll(board).toBe('1111');
  await page.keyboard.press('Enter');
  await expect.poll(() => board('held')).toBe('1');
});

test('the focus returns to the board after a visit to the help, and a held Space leaves a result open', async () => {
  const { page, at, settled } = await openCode('1', DESKTOP);
  for (const id of ['pause', 'help', 'back', 'resume']) await at(id).click();
  await expect.poll(() => page.evaluate(() => document.activeElement.role)).toBe('application');
  await page.keyboard.type('1dd');
  await page.keyboard.down(' ');
  await at('result').waitFor();
  await page.keyboard.down(' ');
  await page.keyboard.up(' ');
  await settled();
  expect(await at('result').count()).toBe(1);
});

test.each([
  ['AZERTY', { one: ['&', 'Digit1'], three: ['"', 'Digit3'], undo: ['z', 'KeyW'], redo: ['y', 'KeyY'] }],
  ['QWERTZ', { one: ['1', 'Digit1'], three: ['3', 'Numpad3'], undo: ['z', 'KeyY'], redo: ['y', 'KeyZ'] }],
  ['Russian', { one: ['End', 'Numpad1'], three: ['3', 'Digit3'], undo: ['я', 'KeyZ'], redo: ['Н', 'KeyY'] }],
])('the keys work on a %s layout', async (_, { one, three, undo, redo }) => {
  const { page, board } = await openCode('111', DESKTOP);
  const session = await page.context().newCDPSession(page);
  const press = ([key, code], autoRepeat = false) =>
    session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, autoRepeat });
  await press(one);
  await press(one, true);
  await press(three);
  await expect.poll(board).toBe('113');
  await press(undo, true);
  await expect.poll(board).toBe('111');
  await press(redo);
  await expect.poll(board).toBe('113');
});

test('Why? walks down the chain and lights each block', async () => {
  const { page, at } = await openCode('1111', DESKTOP);
  await at('hint').click();
  for (const [sentence, lit] of [
    ['Disk 4 needs to go to the right. So disks 1–3 have to get to the middle.', 3],
    ['Disk 3 needs to go to the middle. So disks 1–2 have to get to the right.', 2],
    ['Disk 2 needs to go to the right. So disk 1 has to get to the middle.', 1],
    ['Disk 1 can move now. Put it on the middle peg.', 1],
  ]) {
    await at('why').click();
    await expect
      .poll(async () => [await at('message').textContent(), await page.locator('[data-disk] > .lit').count()])
      .toEqual([sentence, lit]);
  }
});
