// Each scene is entered once, and then checked in each language, theme and size.
import { expect, test } from 'vitest';
import { languages } from '../../scripts/lib/catalogue.mjs';
import { open } from '../support/each-browser-test.mjs';
import { axeFaults, layoutFaults, resize, textFaults } from '../support/layout.mjs';
import { IS_FULL_MATRIX } from '../support/matrix.mjs';
import { PSEUDO, englishWords, pseudoFiles } from '../support/pseudo.mjs';
import { SAMPLE_SCENES, SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

const [NARROWEST] = SIZES;
const PHONE = [390, 844];
const DESKTOP = [1024, 768];
/** A report or a list that was worded once, in a place that a real change of language clears. */
const WORDED_ONCE = ['import-refused', 'licences'];
/** The words of puzzle codes, which no language changes. */
const CODE_WORDS = ['pegs', 'cyclic', 'adjacent', 'any', 'twins', 'magnets'];

/** What was announced stays as it was said. */
function forgetAnnouncements(page) {
  return page.locator('[role=log] > *').evaluateAll((all) => all.forEach((said) => (said.textContent = '')));
}

async function fitFaults(page) {
  return [...(await page.evaluate(layoutFaults, false)), ...(await page.evaluate(textFaults))];
}

async function checkPseudoLanguage({ page }, name) {
  await resize(page, NARROWEST);
  const stray = (await page.evaluate(englishWords)).filter((word) => !CODE_WORDS.includes(word));
  if (name !== 'licences') expect.soft(stray, 'stray English').toEqual([]);
  expect.soft(await fitFaults(page), 'stretched').toEqual([]);
}

async function checkLanguages({ page, speak }, name) {
  for (const language of IS_FULL_MATRIX || SAMPLE_SCENES.includes(name) ? languages() : ['en', 'de', 'ar']) {
    await speak(language);
    expect.soft(await fitFaults(page), language).toEqual([]);
  }
}

async function checkRightToLeft({ page, speak }, name) {
  await speak('ar');
  await forgetAnnouncements(page);
  if (!WORDED_ONCE.includes(name))
    expect.soft((await page.content()).match(/\S*(áá|éé|óó)\S*/g) ?? [], 'stale words').toEqual([]);
  expect.soft(await axeFaults(page, 'top'), 'Arabic').toEqual([]);
  for (const size of SIZES.slice(1)) {
    await resize(page, size);
    expect.soft(await fitFaults(page), `Arabic at ${size.join('×')}`).toEqual([]);
  }
}

async function checkEnglish({ page, speak }) {
  await speak('en');
  // Text over the scene is judged by contrast.test.mjs.
  for (const [colorScheme, ground, size] of [
    ['dark', 'top', DESKTOP],
    ['light', 'edge', PHONE],
  ]) {
    await page.emulateMedia({ colorScheme });
    await resize(page, size);
    expect.soft(await axeFaults(page, ground), colorScheme).toEqual([]);
  }
  for (const size of SIZES) {
    await resize(page, size);
    expect.soft(await page.evaluate(layoutFaults, false), size.join('×')).toEqual([]);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const size of [PHONE, DESKTOP]) {
    await resize(page, size);
    expect.soft(await page.evaluate(layoutFaults, true), `200% text at ${size.join('×')}`).toEqual([]);
  }
}

test.each(Object.keys(scenes))('%s is translated, accessible, and fits every size', async (name) => {
  const game = await open({ size: DESKTOP, reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  await forgetAnnouncements(game.page);
  await game.speak(PSEUDO, pseudoFiles);
  await enter(game, scenes[name]);
  await checkPseudoLanguage(game, name);
  await checkLanguages(game, name);
  await checkRightToLeft(game, name);
  await checkEnglish(game);
});

test('the call stack grows with the size of the text', async () => {
  const { page, at } = await open({ size: [320, 568], before: scenes['lesson-recursion'].before });
  const size = () => at('call-stack').evaluate((list) => parseFloat(getComputedStyle(list).fontSize));
  const usual = await size();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await size()).toBeCloseTo(2 * usual);
});
