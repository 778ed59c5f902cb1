import { host } from '../host';

const LIVE = '[aria-live=polite], [role=status], [role=alert]';

/** What changed in a live region: the new entries of a log, and the whole of any other. */
function news({ target, addedNodes }: MutationRecord): Node[] {
  const region = (target instanceof Element ? target : target.parentElement)?.closest(LIVE);
  if (!region) return [];
  return region.matches('[role=log]') ? [...addedNodes] : [region];
}

function speak(nodes: Iterable<Node>): void {
  const words = [...nodes]
    .map((node) => node.textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
  if (words) host.announce?.(words);
}

/** WebKitGTK tells a screen reader nothing of a live region, so there the shell does. */
export function relayLiveRegions(): void {
  if (!host.announce) return;
  new MutationObserver((changes) => speak(new Set(changes.flatMap(news)))).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  // A new screen focuses its title, which Orca passes over before version 47.
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLHeadingElement) speak([target]);
  });
}
