// What a browser or an extension does to the page: translating it, and darkening it.
import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

/** Runs in the page. As Chrome's translator does, it swaps each text for a `font` element, and each new one too. */
function translateToCapitals() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest('font, script, textarea')) continue;
      text.before(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
      text.remove();
    }
  };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  translate();
}

/** Gives all the words on the screen after each step, less the times. */
async function wordsAlong(game) {
  const steps = [
    // First, since its deal depends on the number of actions so far, and a running clock adds some.
    () => game.click('rush', 'rush-play'),
    () => game.click('home', 'disks-more', 'disks-fewer', 'campaign-play'),
    () => game.keys('1313'),
    () => game.keys('1h'),
    () => game.click('confirm'),
    () => game.keys(taps('113')),
    () => game.click('review'),
    () => game.click('back', 'next'),
    () => game.click('home', 'journey', 'legend').then(() => game.page.getByRole('button').last().click()),
    () => game.click('back', 'back', 'records', 'tower-4'),
    () => game.click('back', 'calendar', 'day-357'),
  ];
  const seen = [];
  for (const step of steps) {
    await step();
    await game.settled();
    const words = await game.page.locator('main').evaluate((main) => main.textContent);
    seen.push(
      words
        .toUpperCase()
        .replace(/\d[\d:.,]*/g, '#')
        .replace(/\s+/g, ' '),
    );
  }
  return seen;
}

test('under a page translator the moves and the time go on', async () => {
  const { page, keys, text } = await open({ link: '#111' });
  await page.evaluate(translateToCapitals);
  await keys('1313');
  expect([await text('moves'), await text('message')]).toEqual(['1', 'DISK 2 IS TOO BIG TO SIT ON DISK 1.']);
  await expect.poll(() => text('time')).toBe('0:01');
});

test('under a page translator every screen says what it says without one', async () => {
  const script = 'crypto.getRandomValues = (numbers) => numbers.fill(numbers.BYTES_PER_ELEMENT > 4 ? 7n : 7)';
  const options = { reducedMotion: 'reduce', script };
  const expected = await wordsAlong(await open(options));
  const translated = await open(options);
  await translated.page.evaluate(translateToCapitals);
  expect(await wordsAlong(translated)).toEqual(expected);
});

test('Dark Reader is asked to leave the page alone', async () => {
  const { page } = await open({ colorScheme: 'light' });
  expect(await page.locator('head > meta[name="darkreader-lock"]').count()).toBe(1);
});
