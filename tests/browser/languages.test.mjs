// Which language is shown, and what changes with it.
import { expect, test } from 'vitest';
import { languages } from '../../scripts/lib/catalogue.mjs';
import { opening } from '../support/core.mjs';
import { open } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

/** With no worker, which stores every language for later, each request is the page's own. */
const unstored = { isFirstVisit: true, script: 'delete Navigator.prototype.serviceWorker' };

const shown = (page) => page.evaluate(() => [document.documentElement.lang, document.dir, document.title]);
const fetched = (page, kind) =>
  page.evaluate(
    (kind) =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => new RegExp(`assets/(.*)-[\\w-]{8}\\.${kind}$`).exec(name)?.[1] ?? [])
        .sort(),
    kind,
  );
const middleOf = async (element) => element.boundingBox().then(({ x, width }) => x + width / 2);

async function choose({ at, page, settled }, language) {
  await at('language').selectOption(language);
  await page.locator(`html[lang="${language}"]`).waitFor();
  await settled();
}

test.each([
  ['de-AT', ['de', 'ltr', 'Türme von Hanoi'], ['latin']],
  ['pt-PT', ['pt-BR', 'ltr', 'Torre de Hanói'], ['latin']],
  ['ru-KZ', ['ru', 'ltr', 'Ханойская башня'], ['cyrillic', 'latin']],
  ['vi-VN', ['vi', 'ltr', 'Tháp Hà Nội'], ['latin', 'vietnamese']],
  ['zh-SG', ['zh-Hans', 'ltr', '汉诺塔'], []],
  ['zh-TW', ['zh-Hant', 'ltr', '河內塔'], []],
  ['zh-HK', ['zh-Hant', 'ltr', '河內塔'], []],
  ['ar-EG', ['ar', 'rtl', 'برج هانوي'], ['latin']],
  ['sv-SE', ['en', 'ltr', 'Tower of Hanoi'], []],
])(
  'a device in %s gets its language, and fetches no other’s words or letters',
  async (locale, page, faces) => {
    const game = await open({ locale, ...unstored });
    expect(await shown(game.page)).toEqual(page);
    await game.click('settings');
    await game.page.evaluate(() => document.fonts.ready);
    expect(await fetched(game.page, 'json')).toEqual([page[0]]);
    const fonts = (await fetched(game.page, 'woff2')).map((name) => name.split('-')[1]);
    expect(new Set(fonts)).toEqual(new Set(['plain', ...faces]));

    const session = await game.page.context().newCDPSession(game.page);
    const { data } = await session.send('Page.getAppManifest');
    expect(JSON.parse(data)).toMatchObject({ lang: page[0], name: page[2], start_url: './' });
  },
);

test('a change in mid-round rewords the round, keeps it, and outlasts a reload', async () => {
  const game = await open({ link: '#1111', size: [1024, 768], ...unstored });
  const { page, click, keys, board, text, settled } = game;
  await keys('1212');
  expect(await text('message')).toBe('Disk 2 is too big to sit on disk 1.');
  await click('pause');
  await page.getByRole('button', { name: 'Settings' }).click();
  await choose(game, 'de');
  expect(await page.locator('h1').textContent()).toBe('Optionen');
  await click('back', 'resume');
  expect([await board(), await text('moves')]).toEqual(['1112', '1']);
  await keys('33');
  expect(await page.getByRole('log').textContent()).toContain('Stab');

  await page.reload();
  await settled();
  expect([(await shown(page))[0], await board()]).toEqual(['de', '1112']);
  expect(await fetched(page, 'json')).toEqual(['de']);
});

test('the device’s language can be chosen again', async () => {
  const game = await open({ locale: 'ja-JP' });
  await game.click('settings');
  await choose(game, 'en');
  await game.at('language').selectOption('');
  await expect.poll(async () => (await game.core.act('refresh')).settings.language).toBe(null);
  expect(await shown(game.page)).toEqual(['ja', 'ltr', 'ハノイの塔']);
});

test('a language that does not arrive is not chosen, and can be tried again', async () => {
  const game = await open(unstored);
  const { page, at, core } = game;
  await game.click('settings');
  await page.route('**/fr-*.json', (route) => route.fulfill({ body: '<p>Sign in to this network' }), {
    times: 1,
  });
  await at('language').selectOption('fr');
  await page.getByText('That language could not be loaded.').waitFor();
  expect([await at('language').inputValue(), (await core.act('refresh')).settings.language]).toEqual([
    '',
    null,
  ]);
  await choose(game, 'fr');
  expect(await page.getByRole('alert').allTextContents()).not.toContainEqual(expect.stringMatching(/\S/));
});

test('of two quick choices the later stands, though the earlier arrives last', async () => {
  const game = await open(unstored);
  await game.click('settings');
  const held = new Promise((resolve) => game.page.route('**/fr-*.json', resolve));
  await game.at('language').selectOption('fr');
  await choose(game, 'ko');
  await Promise.all([game.page.waitForEvent('requestfinished'), (await held).continue()]);
  await game.settled();
  expect([(await shown(game.page))[0], (await game.core.act('refresh')).settings.language]).toEqual([
    'ko',
    'ko',
  ]);
});

test('a chosen language words the dates, and the device’s region still starts the week', async () => {
  const game = await open({ locale: 'en-US' });
  await game.click('settings');
  await choose(game, 'fr');
  await game.click('back', 'calendar');
  await game.page.getByText('décembre 2026').first().waitFor();
  expect(await game.page.locator('.month > .label').first().textContent()).toBe('D');
});

test('Arabic mirrors the page, and never the board or the chart', async () => {
  const { page, at, click, keys, board } = await open({ locale: 'ar-SA', link: '#111', size: [1024, 768] });
  expect(await middleOf(at('home'))).toBeGreaterThan(await middleOf(at('pause')));
  expect(await middleOf(at('peg-1'))).toBeLessThan(await middleOf(at('peg-3')));
  for (const key of ['1', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect.poll(board).toBe('112');
  await keys(taps('112'));
  await click('review');
  await at('scrubber').click({ position: { x: 2, y: 22 } });
  expect(await at('scrubber').inputValue()).toBe('0');
});

test('in Arabic the calendar is Gregorian, and its arrows go the way that they point', async () => {
  const { page, at, click } = await open({ locale: 'ar-SA' });
  await click('calendar');
  await page.getByText('ديسمبر 2026').first().waitFor();
  await at('day-349').focus();
  await page.keyboard.press('ArrowLeft');
  expect(await middleOf(page.locator(':focus'))).toBeLessThan(await middleOf(at('day-349')));
});

test.each([
  ['ar-EG', '4pegs:١١٢٣', '١٬٠٢٣'],
  ['ja-JP', '４ｐｅｇｓ：１１２３', '１，０２３'],
])('digits typed in %s are read', async (locale, code, number) => {
  const { at, click, board } = await open({ locale });
  await click('journey', 'legend');
  await at('legend-move').fill(number);
  await expect.poll(() => at('golden-tower').getAttribute('data-position')).toMatch(/^1{54}3{10}$/);
  await click('back', 'back', 'custom');
  await at('puzzle-code').fill(code);
  await at('puzzle-code').press('Enter');
  await expect.poll(() => board('code')).toBe('4pegs:1123');
});

test('an export is the same in every language, and shared text is not', async () => {
  const game = await open({
    size: [1024, 768],
    before: async (core) => (await core.act(opening('daily')), core.win()),
  });
  const parts = async () => JSON.parse(await game.core.exported()).data;
  const inEnglish = await parts();
  expect(inEnglish.length).toBeGreaterThan(1);
  await game.core.act({ type: 'set', setting: { name: 'language', value: 'ru' } });
  await game.core.show();
  await game.page.locator('html[lang="ru"]').waitFor();
  expect(await parts()).toEqual(inEnglish);
  await game.click('share');
  expect(await game.copied()).toMatch(/^Ханойская башня · /);
});

test('a browser that is too old hears so in its own language', async () => {
  const { page } = await open({ locale: 'es-MX', script: 'delete window.WebAssembly', fails: true });
  expect(await page.locator('#failed-start').innerText()).toMatch(/navegador.*WebAssembly/);
});

test('on a phone, the list of languages has room for its longest entry', async () => {
  const { at, click, speak } = await open({ size: [320, 568] });
  await click('settings');
  for (const language of languages()) {
    await speak(language);
    const [shown, needed] = await at('language').evaluate((select) => {
      const free = select.cloneNode(true);
      free.style.cssText = 'position: absolute; width: auto; max-width: none';
      select.after(free);
      const widths = [select.offsetWidth, free.offsetWidth];
      free.remove();
      return widths;
    });
    expect(shown, language).toBeGreaterThanOrEqual(needed);
  }
});
