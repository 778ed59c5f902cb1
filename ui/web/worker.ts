// The service worker. It serves one build, whole, and a newer one waits until a page asks for it.
import { clientsClaim, copyResponse } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// From scripts/lib/site.mjs. The stored page has a name of its own, so no build stores another's.
declare const FILES: PrecacheEntry[];
declare const PAGE: string;
declare const skipWaiting: () => Promise<void>;

const addresses = ['./', 'index.html'].map((name) => new URL(name, location.href).pathname);

/** The page asks with other headers than the worker did, and with `Vary` the browser would find no match. */
function withoutVary(init: ResponseInit): ResponseInit {
  const headers = new Headers(init.headers);
  headers.delete('Vary');
  return { ...init, headers };
}

/** Chromium keeps a script's compiled code only beside the very response that the host sent. */
async function forStoring({ response }: { response: Response }): Promise<Response> {
  return response.url.endsWith('.js') ? response : copyResponse(response, withoutVary);
}

const store = new PrecacheController({ plugins: [{ fetchDidSucceed: forStoring }] });
store.strategy.matchOptions = { ignoreVary: true };
store.precache(FILES);
registerRoute(new PrecacheRoute(store));
registerRoute(({ url }) => addresses.includes(url.pathname), store.createHandlerBoundToURL(PAGE));
clientsClaim();

addEventListener('message', ({ data }) => {
  if (data === 'takeOver') void skipWaiting();
});

interface RoutingInstallEvent extends Event {
  addRoutes?(rule: { condition: { urlPattern: string }; source: 'cache' }): Promise<void>;
}

// Where it can, the browser reads these from the store itself, which is quicker than asking the worker.
addEventListener('install', (event: RoutingInstallEvent) => {
  void event.addRoutes?.({ condition: { urlPattern: 'assets/*.(woff2|wasm|json)' }, source: 'cache' });
});
