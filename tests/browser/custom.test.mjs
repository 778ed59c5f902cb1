import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';

async function custom(...clicks) {
  const game = await open({ size: [1024, 768] });
  await game.click('custom', ...clicks);
  return game;
}

test.each([
  ['4pegs:11111', 13],
  ['cyclic:111', 21],
])('%s is won by following hints', async (code, minimum) => {
  const { at, board, keys, text } = await custom();
  await at('puzzle-code').fill(code);
  await at('puzzle-code').press('Enter');
  expect(await text('minimum')).toBe(String(minimum));
  for (let move = 1; move <= minimum; move++) {
    await keys('h');
    const [, disk, side, number] =
      /(?:move|walk) disk (\d+) to (?:.*Its first move is to )?(?:the (?:peg on the )?(\w+)|peg (\d))/i.exec(
        await text('message'),
      );
    await keys((await board()).at(-disk) + (number ?? { left: 1, middle: 2, right: 3 }[side]));
  }
  expect([await text('moves'), await at('result').count()]).toEqual([String(minimum), 1]);
});

test('the editor takes a disk from under others, and lets go of it on the other board', async () => {
  const { page, at, click, settled, text } = await custom();
  const held = () => page.locator('[data-held]').getAttribute('data-held');
  const { x, y, width, height } = await page.locator('[data-disk="3"] > *').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect.poll(held).toBe('3');
  await click('peg-2');
  expect([await text('draft-code'), await held()]).toEqual(['211', '']);

  await at('peg-1').dispatchEvent('pointerdown', { button: 0 });
  await expect.poll(held).not.toBe('');
  await page.getByRole('radio', { name: 'Goal' }).check();
  await settled();
  expect([await text('draft-code'), await held()]).toEqual(['211', '']);
});

test('a wrong code names its fault', async () => {
  const { at, text } = await custom();
  await at('puzzle-code').fill('1141');
  await at('puzzle-code').press('Enter');
  await expect.poll(() => text('message')).toBe('Character 3, “4”, is not a peg. Use 1 to 3, or A to C.');
});

test('Play names the fault of a mistyped code, and opens nothing', async () => {
  const { at, click, text } = await custom();
  await at('puzzle-code').pressSequentially('1213-231');
  await click('custom-play');
  expect(await text('message')).toBe('The start has 4 disks, but the goal has 3. Give both the same number.');
  await at('puzzle-code').fill('1213-2311');
  await click('custom-play');
  expect(await at('board').getAttribute('data-code')).toBe('1213-2311');
});

test('disks that are dragged by touch after a code was typed stay where they are', async () => {
  const { page, at, click, settled, text, board } = await open();
  await click('custom');
  await at('puzzle-code').pressSequentially('1111');
  await at('peg-1').scrollIntoViewIfNeeded();
  const session = await page.context().newCDPSession(page);
  for (const [type, peg] of [['touchStart', 1], ['touchMove', 2], ['touchEnd']]) {
    const box = peg && (await at(`peg-${peg}`).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + 30 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await settled();
  }
  expect([await text('draft-code'), await at('puzzle-code').inputValue()]).toEqual(['1112', '']);
  await click('disks-more', 'custom-play');
  expect(await board()).toBe('11112');
});

test('a rule that allows fewer disks says so, and can be taken back', async () => {
  const { page, at, click, text } = await custom();
  await at('puzzle-code').fill('1231231231');
  await page.getByRole('radio', { name: 'One way' }).check();
  await expect
    .poll(() => text('disks-dropped'))
    .toBe('These rules allow 8 disks at most, so the 2 biggest are gone.');
  await click('keep-disks');
  expect([await text('draft-code'), await text('disks-dropped')]).toEqual(['1231231231', '']);
});

test('an unfinished custom puzzle is offered again after others were played', async () => {
  const { page, at, click, text, board } = await open({
    async before(core) {
      for (const code of ['4pegs:2131', '111']) {
        await core.act({ type: 'openCode', code });
        await core.tap('13');
      }
      await core.act('goHome');
    },
  });
  await click('custom');
  await at('puzzle-code').fill('4pegs:2131');
  await expect.poll(() => text('custom-play')).toBe('Resume after 1 move');
  await click('resume-custom');
  expect([await board(), await page.getByRole('dialog').count()]).toEqual(['2133', 0]);
});

test('pegs and disks that go down and up again forget no disk', async () => {
  const { page, at, text } = await custom();
  await at('puzzle-code').fill('4pegs:12341-43214');
  for (const name of ['3', '4']) await page.getByRole('radio', { name, exact: true }).check();
  for (const name of ['One disk fewer', 'One disk more']) await page.getByRole('button', { name }).click();
  await expect.poll(() => text('draft-code')).toBe('4pegs:12341-43214');
});

test('a code that is refused leaves no earlier one to copy', async () => {
  const { at, click, copied } = await custom();
  await at('puzzle-code').pressSequentially('11141');
  await at('copy').waitFor({ state: 'hidden' });
  await at('puzzle-code').fill('11131');
  await click('copy');
  expect(await copied()).toMatch(/11131$/);
});
