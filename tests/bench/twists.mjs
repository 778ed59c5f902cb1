// Today's twist on the web, where its search is slowest.
import { SITE } from '../../scripts/lib/site.mjs';
import { installClock } from '../support/core.mjs';
import { DAY_MS } from '../support/histories.mjs';
import { serve } from '../support/sites.mjs';
import { taps } from '../support/solution.mjs';
import { median } from './measure.mjs';
import { newBrowser, visit } from './tabs.mjs';

/** Each begins a fortnight, which has every kind. */
const FIRST_DAYS = { now: '2027-01-04T16:00Z', 'in twenty years': '2047-01-07T16:00Z' };
const LAUNCHES = 15;

async function onDay(date, work) {
  const context = await newBrowser();
  await context.addInitScript(installClock, date);
  return work(context).finally(() => context.close());
}

async function finishDaily(context, url) {
  const { page } = await visit(context, `${url}#daily`);
  await page.keyboard.type(taps(await page.getByTestId('board').getAttribute('data-position')));
  await page.getByTestId('result').getByTestId('home').click({ delay: 1_000 });
  await page.getByTestId('daily-play').waitFor();
  await page.waitForTimeout(1_000);
  return page;
}

/** Runs in the page: from the press until the board has its puzzle. */
function pressTwist() {
  return new Promise((resolve) => {
    const pressedAt = performance.now();
    new MutationObserver(() => {
      if (
        document.querySelector('[data-testid=board][data-position]') &&
        !document.querySelector('[data-testid=twist]')
      )
        resolve(performance.now() - pressedAt);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector('[data-testid=twist]').click();
  });
}

async function launchMs(context, url) {
  const { page, drawnMs } = await visit(context, url);
  await page.close();
  return drawnMs;
}

/** Each day is in a new browser, where the search runs cold. */
export async function measureTwists(report) {
  const { url, close } = await serve(SITE);
  for (const [when, first] of Object.entries(FIRST_DAYS)) {
    const times = [];
    for (let day = 0; day < 14; day++) {
      const date = Date.parse(first) + day * DAY_MS;
      times.push(
        await onDay(date, async (context) => (await finishDaily(context, url)).evaluate(pressTwist)),
      );
    }
    report(
      `Web: a twist ${when}, press to board: median; slowest`,
      `${median(times).toFixed(0)} ms; ${Math.max(...times).toFixed(0)} ms`,
    );
  }

  // The two take turns, so that the machine's changing load falls on both.
  const date = Date.parse(FIRST_DAYS['in twenty years']);
  await onDay(date, (offered) =>
    onDay(date, async (plain) => {
      for (const context of [offered, plain]) await (await finishDaily(context, url)).close();
      // The same saved game, on a day whose daily is still to be played.
      await plain.addInitScript(() => (window.clock.aheadMs += 86_400_000));
      const times = { offered: [], plain: [] };
      for (let turn = 0; turn < LAUNCHES; turn++) {
        times.offered.push(await launchMs(offered, url));
        times.plain.push(await launchMs(plain, url));
      }
      report(
        'Web: launch with the twist on offer; without',
        `${median(times.offered).toFixed(0)} ms; ${median(times.plain).toFixed(0)} ms`,
      );
    }),
  );
  close();
}
