// What can be wrong with a screen, found by measuring it.
import axe from 'axe-core';

/** Runs in the page: whatever is too small to touch, off the side, out of place or scrolling when it must not. */
export function layoutFaults(mayScroll) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen'),
    );
  const hasOwnText = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const name = (element) =>
    element.ariaLabel ?? (element.textContent.trim().slice(0, 30) || element.outerHTML.slice(0, 60));
  const faults = (fault, selector, isFaulty) =>
    shown(selector)
      .filter((element) => isFaulty(element.getBoundingClientRect(), element))
      .map((element) => `${fault}: ${name(element)}`);
  // The invisible marks around a name are no part of a word, and may stay on the line before.
  const breaksAWord = (heading) =>
    [...heading.childNodes].some((node) =>
      [
        ...(node.nodeType === Node.TEXT_NODE ? node.data.matchAll(/[^\s\u2066-\u2069\u2e80-\uffef-]+/g) : []),
      ].some((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const lines = [...range.getClientRects()];
        return lines.some(({ top }) => top > lines[0].top + lines[0].height / 2);
      }),
    );
  return [
    ...faults('a word is broken', mayScroll ? 'h1, h2' : 'h1, h2, th', (_, element) => breaksAWord(element)),
    ...faults(
      'small',
      'button, input, select, summary',
      ({ width, height }) => Math.min(width, height) < 43.9,
    ),
    ...faults(
      'off the side',
      'button, input, p, h1, h2, td, dd, li',
      ({ left, right }) => left < -1 || right > innerWidth + 1,
    ),
    ...faults(
      'too small to read',
      'p, li, li *, td, th, dt, dd, button, label, code',
      (_, element) => hasOwnText(element) && parseFloat(getComputedStyle(element).fontSize) < 11,
    ),
    ...faults('spills', '.button, .card, h1', (_, element) => element.scrollWidth > element.clientWidth + 2),
    ...faults('unplaced', '[data-disk]', (_, element) => !element.style.transform),
    ...faults(
      'scrolls',
      '.play',
      (_, element) => !mayScroll && element.scrollHeight > element.clientHeight + 1,
    ),
  ];
}

/** Runs in the page: words that are cut off, outside their box, or on top of others. */
export function textFaults() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const parent = node.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!node.data.trim() || !isShown || parent.closest('.unseen, .margin, [data-disk]')) continue;
    // A player's long name may end in an ellipsis.
    if (parent.matches('bdi') && getComputedStyle(parent).textOverflow === 'ellipsis') continue;
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) if (box.width > 1) lines.push({ node, parent, box });
  }
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const overflowOf = (element) => getComputedStyle(element).overflowY;
  const scrollerOf = ({ parent }) => ancestors(parent).find((each) => overflowOf(each) === 'auto');
  const quote = ({ node }) => node.data.trim().slice(0, 30);

  const faults = lines.flatMap((line) => {
    const { parent, box } = line;
    const middle = (box.top + box.bottom) / 2;
    const all = ancestors(parent);
    const holders = all
      .slice(0, all.indexOf(scrollerOf(line) ?? document.documentElement))
      .filter((each) => each.matches('button, label, .card, td, th') || overflowOf(each) !== 'visible');
    const isOutside = holders.some((holder) => {
      const { left, right, top, bottom } = holder.getBoundingClientRect();
      return box.left < left - 1 || box.right > right + 1 || middle < top || middle > bottom;
    });
    return isOutside || box.left < -1 || box.right > innerWidth + 1 ? [`clipped: ${quote(line)}`] : [];
  });
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const overlaps = across > 2 && down > Math.min(one.box.height, other.box.height) * 0.6;
      if (overlaps && one.node !== other.node && scrollerOf(one) === scrollerOf(other))
        faults.push(`overlaps: ${quote(one)} and ${quote(other)}`);
    }
  }
  return [...new Set(faults)];
}

export async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}

/** axe passes over text on a gradient, so it is shown one of the ground's two ends instead. */
export async function axeFaults(page, ground) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (ground) => {
    document.body.style.background = `var(--ground-${ground})`;
    return (await window.axe.run()).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  }, ground);
}
