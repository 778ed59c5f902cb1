// The service worker, and the moment at which a newer game replaces this one.
import { Workbox, messageSW } from 'workbox-window';
import { session } from './game';
import { reload } from './history';
import { holdsUnsavedWork } from './unsaved';

/** Long enough to tell a pause between two taps from a rest. */
const REST_MS = 3_000;
const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;
let hasWorker = false;
/** A newer worker has taken over, here or in another tab. */
let isOutdated = false;
let isQuiet = false;
let restTimer: ReturnType<typeof setTimeout> | undefined;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function takeUpdate(): void {
  if (!session.isSafeToReload || holdsUnsavedWork()) awaitRest();
  else if (isOutdated) reload();
  else workbox?.messageSkipWaiting();
}

function awaitRest(ms = REST_MS): void {
  clearTimeout(restTimer);
  if (isQuiet && (isOutdated || registration?.waiting)) restTimer = setTimeout(takeUpdate, ms);
}

export function setQuiet(value: boolean): void {
  isQuiet = value;
  awaitRest();
}

function noteNewWorker(): void {
  isOutdated ||= hasWorker;
  hasWorker = true;
  // The older build's files go with its worker. In WebKit a page that loads meanwhile never sees it activated.
  const { controller } = navigator.serviceWorker;
  if (controller?.state === 'activated') awaitRest(0);
  else controller?.addEventListener('statechange', () => awaitRest(0), { once: true });
}

/** Workbox registers only once, and the browser forgets a worker whose first download failed. */
async function register(): Promise<void> {
  workbox = new Workbox('worker.js');
  workbox.addEventListener('waiting', () => awaitRest());
  registration = await workbox.register();
}

/** True once the newest build is stored, or waits. */
async function storeNewest(): Promise<boolean> {
  const known = await navigator.serviceWorker.getRegistration();
  if (!known || known.scope !== registration?.scope) await register();
  if (!registration?.active) return false;
  const { active } = registration;
  await workbox?.update();
  if (registration.installing) return false;
  return !!registration.waiting || (await messageSW(active, { type: 'REFILL' })) === true;
}

/** Looks again, less and less often, until a download has come through. */
async function look(retryMs = FIRST_RETRY_MS): Promise<void> {
  clearTimeout(retryTimer);
  const isStored = await storeNewest().catch(() => false);
  if (!isStored) lookIn(retryMs);
  awaitRest();
}

function lookIn(ms: number): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(look, ms, Math.min(2 * ms, LONGEST_RETRY_MS));
}

/** Plain http has no service workers, and a private window may refuse them. The game plays on, online. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  hasWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', noteNewWorker);
  for (const input of ['pointerdown', 'keydown', 'focusin']) addEventListener(input, () => awaitRest(), true);
  addEventListener('online', () => void look());
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => void (document.hidden || look()));
  void look();
}
