// Opens the web app in Chromium, and watches a tab.
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from '../support/app.mjs';
import { launchProfile } from '../support/browser.mjs';

/** Runs in the page: notes when its heading, which only a working screen has, has been drawn. */
function watchHeading() {
  window.drawn = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('h1')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

export async function newBrowser(locale = 'en') {
  const context = await launchProfile(scratch()).newContext({
    viewport: { width: 1024, height: 768 },
    locale,
  });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(watchHeading);
  return context;
}

export async function visit(context, url, prepare) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await prepare?.(session);
  await page.goto(url, { waitUntil: 'commit' });
  const drawnMs = await (await page.waitForFunction(() => window.drawn)).jsonValue();
  return { page, session, drawnMs };
}

/** The longest that the page's thread is held during `work`, and the longest with no new frame on the screen. */
export async function stalls({ page, session }, work) {
  const frames = [];
  const onFrame = ({ sessionId, metadata }) => {
    frames.push(metadata.timestamp * 1000);
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  };
  session.on('Page.screencastFrame', onFrame);
  await session.send('Page.startScreencast', { format: 'jpeg', quality: 10, maxWidth: 256 });
  await page.evaluate(() => {
    let last = performance.now();
    window.held = { ms: 0 };
    clearInterval(window.watch);
    window.watch = setInterval(() => {
      const now = performance.now();
      if (now - last > window.held.ms) window.held = { ms: now - last, from: performance.timeOrigin + last };
      last = now;
    }, 4);
  });
  await work();
  await sleep(100);
  const { ms, from } = await page.evaluate(() => window.held);
  await session.send('Page.stopScreencast');
  session.off('Page.screencastFrame', onFrame);
  const marks = [from, ...frames.filter((at) => at > from && at < from + ms), from + ms];
  const stillMs = Math.max(...marks.slice(1).map((at, index) => at - marks[index]));
  return `${ms.toFixed(0)} ms; ${stillMs.toFixed(0)} ms`;
}
