// Twins and Magnets, in the hand and by ear.
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { HEARD_HINT } from '../support/heard.mjs';

const PEGS = { left: '1', middle: '2', right: '3' };

function play(code, options) {
  return open({ size: [1024, 768], before: (core) => core.act({ type: 'openCode', code }), ...options });
}

/** Runs in the page: notes each animation that a disk is given. */
function watchAnimations() {
  const animate = Element.prototype.animate;
  window.animated = [];
  Element.prototype.animate = function (frames, timing) {
    const disk = this.parentElement.dataset.disk;
    if (disk) window.animated.push([disk, 'scale' in frames[0] ? 'turn' : frames[1].transform.split('(')[0]]);
    return animate.call(this, frames, timing);
  };
}

test.each([
  ['twins:11x11-1212', 10, /air \d (to the \w+|has to end) with its (light|dark) disk on top/],
  ['magnets:111', 11, /isk \d (to the \w+|has to end) with (plus|minus) on top/],
])('%s is won by ear, following hints that speak its own terms', async (code, minimum, reason) => {
  const { page, at, keys } = await play(code);
  const latest = () => page.getByRole('log').getByRole('paragraph').last().textContent();
  const hints = [];
  for (let move = 0; move < minimum; move++) {
    await keys('h');
    await expect.poll(latest).toMatch(/^Hint/);
    hints.push(await latest());
    const [, from, to] = HEARD_HINT.exec(hints.at(-1));
    await keys(PEGS[from] + PEGS[to]);
    if (move < minimum - 1) await expect.poll(latest).toMatch(/^.*Disk \d \([a-z ]+\) to the \w+/);
  }
  await at('result').waitFor();
  expect(hints.filter((hint) => reason.test(hint)).length).toBeGreaterThan(3);
});

test('a magnet turns over as it rises, is pushed away by a like side, and turns back on its own peg', async () => {
  const { page, at, keys, text } = await play('magnets:11', { reducedMotion: 'no-preference' });
  const upperPaint = () => page.locator('[data-disk="1"] [fill*=paint-face]').getAttribute('fill');
  const slowly = async (pegs) => {
    for (const peg of pegs) await keys(peg).then(() => page.waitForTimeout(60));
    return page.evaluate(() => window.animated.splice(0));
  };
  await page.evaluate(watchAnimations);
  expect([await slowly('1'), await upperPaint()]).toEqual([[['1', 'turn']], 'url(#paint-face-minus)']);
  expect([await slowly('1'), await upperPaint()]).toEqual([[['1', 'turn']], 'url(#paint-face-plus)']);
  await slowly('12132');
  expect(await slowly('3')).toEqual([['1', 'translateY']]);
  expect(await text('message')).toBe('Two minus sides push each other away. Try another peg.');
  expect(await at('board').getAttribute('data-held')).toBe('1');
  expect(await at('peg-3').getAttribute('aria-label')).toBe('Right peg, the goal: disk 2 (minus on top)');
});

test('a tapped magnet is pushed away over the peg that refused it, and then goes back over its own', async () => {
  const { page, at, keys } = await play('magnets:11', { reducedMotion: 'no-preference', ownsClock: true });
  const middleOf = async (locator) => locator.boundingBox().then(({ x, width }) => x + width / 2);
  const offsetFrom = async (peg) =>
    Math.abs((await middleOf(page.locator('[data-disk="1"] > *'))) - (await middleOf(at(`peg-${peg}`))));
  await keys('12132');
  await page.clock.pauseAt(Date.now() + 5_000);
  await at('peg-3').click();
  await page.clock.runFor(300);
  expect(await offsetFrom(3)).toBeLessThan(40);
  await page.clock.runFor(1000);
  expect(await offsetFrom(2)).toBeLessThan(40);
});

test('under reduced motion a magnet only changes sides', async () => {
  const { page, keys } = await play('magnets:11', { reducedMotion: 'reduce' });
  await page.evaluate(watchAnimations);
  await keys('121323');
  expect(await page.evaluate(() => window.animated)).toEqual([]);
});

test('the upper twin is drawn over the lower, and a wrong order is told', async () => {
  const { page, board, keys, text } = await play('twins:11-33');
  const drawn = () =>
    page.locator('[data-disk]').evaluateAll((all) => all.map(({ dataset }) => dataset.disk));
  expect(await drawn()).toEqual(['1', '1-dark']);
  await keys('1313');
  expect([await board(), await drawn()]).toEqual(['33x', ['1-dark', '1']]);
  expect(await text('message')).toBe('Nearly! Disk 1 and its twin need to swap places.');
  await page.reload();
  await expect.poll(board).toBe('33x');
});

test('the editor makes either toy, and does not offer a start with no solution', async () => {
  const { page, at, board, click, settled, text } = await open({ size: [1024, 768] });
  const tap = async (...pegs) => {
    for (const peg of pegs) await at(`peg-${peg}`).press('Enter').then(settled);
  };
  await click('custom');
  await page.locator('input[value=twins]').check();
  await tap(1, 1);
  expect(await text('draft-code')).toBe('twins:111111x');
  await page.locator('input[value=magnets]').check();
  await tap(1, 3, 1, 2);
  expect([await text('draft-code'), await text('draft-minimum')]).toEqual(['magnets:123', 'No solution']);
  expect(await at('custom-play').isDisabled()).toBe(true);
  await tap(2, 2);
  await click('custom-play');
  expect([await board(), await text('minimum')]).toEqual(['123f2', '8']);
});

test.each([
  ['magnets:123', /^That puzzle has no solution/],
  ['twins:33', /^That puzzle is already solved/],
])('the code %s is refused with its reason', async (code, reason) => {
  const { at, click, settled, text } = await open({ size: [1024, 768] });
  await click('custom');
  await at('puzzle-code').fill(code);
  await at('puzzle-code').press('Enter');
  await settled();
  expect(await text('message')).toMatch(reason);
});
