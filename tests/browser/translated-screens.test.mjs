import { expect, test } from 'vitest';
import { languages } from '../../scripts/lib/catalogue.mjs';
import { open } from '../support/each-browser-test.mjs';
import { axeFaults, layoutFaults, resize, textFaults } from '../support/layout.mjs';
import { PSEUDO, englishWords, pseudoFiles } from '../support/pseudo.mjs';
import { SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

/** A report or a list that was worded once, in a place that a real change of language clears. */
const WORDED_ONCE = ['import-refused', 'licences'];
const [NARROWEST] = SIZES;
/** The words of puzzle codes, which no language changes. */
const CODE_WORDS = ['pegs', 'cyclic', 'adjacent', 'any'];

/** What was announced stays as it was said. */
function forgetAnnouncements(page) {
  return page.locator('[role=log] > *').evaluateAll((all) => all.forEach((said) => (said.textContent = '')));
}

test.each(Object.keys(scenes))('%s is all translated, and fits in every language', async (name) => {
  const game = await open({ size: [1024, 768], reducedMotion: 'reduce', ...optionsOf(scenes[name]) });
  const { page } = game;
  const faults = async () => [
    ...(await page.evaluate(layoutFaults, false)),
    ...(await page.evaluate(textFaults)),
  ];
  await forgetAnnouncements(page);
  await game.speak(PSEUDO, pseudoFiles);
  await enter(game, scenes[name]);
  await resize(page, NARROWEST);
  const stray = (await page.evaluate(englishWords)).filter((word) => !CODE_WORDS.includes(word));
  if (name !== 'licences') expect.soft(stray, 'stray English').toEqual([]);
  expect.soft(await faults(), 'stretched').toEqual([]);

  for (const language of languages()) {
    await game.speak(language);
    expect.soft(await faults(), language).toEqual([]);
  }

  await game.speak('ar');
  await forgetAnnouncements(page);
  if (!WORDED_ONCE.includes(name))
    expect.soft((await page.content()).match(/\S*(áá|éé|óó)\S*/g) ?? [], 'stale words').toEqual([]);
  expect.soft(await axeFaults(page, 'top'), 'Arabic').toEqual([]);
  for (const size of SIZES.slice(1)) {
    await resize(page, size);
    expect.soft(await faults(), `Arabic at ${size.join('×')}`).toEqual([]);
  }
});
