import { expect, test } from 'vitest';
import { open } from '../support/each-browser-test.mjs';
import { taps } from '../support/solution.mjs';

test.each([
  ['en-GB', '15:00', '24 Dec 2026', '1,023', /0:\d\d\.\d/],
  ['en-US', '3:00 PM', 'Dec 24, 2026', '1,023', /0:\d\d\.\d/],
  ['nl-NL', '15:00', '24 Dec 2026', '1.023', /0:\d\d,\d/],
])('numbers and dates are written as in %s', async (locale, opens, day, thousand, time) => {
  const { page, core, at, click, text } = await open({ locale, size: [1024, 768] });
  expect(await text('daily-next')).toContain(`at ${opens}`);
  await click('calendar');
  expect(await text('day-358')).toContain(day);
  await click('back', 'help');
  expect(await page.getByText('Each extra disk doubles').textContent()).toContain(`511; ${thousand}.`);

  await click('back', 'free-play');
  await core.tap(taps('111'));
  await core.show();
  expect(await text('result')).toMatch(time);

  await core.act({ type: 'openCode', code: '1111111111' });
  await core.show();
  await expect.poll(() => text('minimum')).toBe('1023');
  const separator = (digits) => getComputedStyle(digits.lastElementChild, '::before').content;
  expect(await at('minimum').evaluate(separator)).toBe(`"${thousand[1]}"`);
});

test.each(['en-IN', 'fr-FR', 'de-CH', 'es-ES', 'ar-EG'])(
  'the legend reads back the number that it wrote in %s',
  async (locale) => {
    const { page, at, click, settled } = await open({ locale });
    await click('journey', 'legend');
    await page.getByRole('button').last().click();
    await settled();
    const written = await at('legend-move').inputValue();
    expect(written).toMatch(/^1\D?8/);
    await at('legend-move').fill('0');
    await expect.poll(() => at('golden-tower').getAttribute('data-position')).toBe('1'.repeat(64));
    await at('legend-move').fill(written);
    await expect.poll(() => at('golden-tower').getAttribute('data-position')).toBe('3'.repeat(64));
  },
);

test.each(['pl-PL', 'th-TH', 'el-GR'])(
  'a device in %s has English months on its English page',
  async (locale) => {
    const { click, text } = await open({ locale });
    await click('calendar');
    expect(await text('month')).toContain('December 2026');
  },
);
