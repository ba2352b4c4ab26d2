import { pageLanguage } from '../messages/translate';
import { WORD_LIST, WORD_LIST_CACHE } from './word-list-cache';

export interface UpdateManners {
  /** True while loading the page afresh would interrupt nothing and lose nothing. */
  canReload(): boolean;
  /** Called once, if a new version is ready but has to wait. */
  onPostponed(): void;
}

const RETRY_MS = 500;

let state: 'fetching' | 'impossible' = 'fetching';
let registration: ServiceWorkerRegistration | undefined;

/** Whether the game would open with no connection. */
export function offlineState(): 'ready' | typeof state {
  try {
    return navigator.serviceWorker.controller ? 'ready' : state;
  } catch {
    return 'impossible';
  }
}

/** On a first visit, a list can be fetched before the service worker is there to see it. */
function keepEarlyWordLists(): void {
  // A failed request looks like a missed one, so asking again for each would never end.
  const tried = new Set<string>();
  const keep = async (url: string): Promise<void> => {
    if (tried.has(url)) return;
    tried.add(url);
    const cache = await caches.open(WORD_LIST_CACHE);
    if (!(await cache.match(url))) await cache.add(url);
  };
  new PerformanceObserver((entries) => {
    for (const entry of entries.getEntries() as PerformanceResourceTiming[]) {
      const wasMissed = entry.workerStart === 0;
      // With no room or no connection, the list is kept the next time that it is opened.
      if (wasMissed && WORD_LIST.test(entry.name)) keep(entry.name).catch(() => {});
    }
  }).observe({ type: 'resource', buffered: true });
}

/**
 * A new build downloads in the background and then waits, so that the old page can still load its own parts.
 * When the player will not mind, it is told to take over, and the page is loaded again.
 */
function followUpdates(registration: ServiceWorkerRegistration, manners: UpdateManners): void {
  const { serviceWorker } = navigator;
  let ownWorker = registration.active;
  let hasTold = false;
  let retry = 0;

  const advance = (): void => {
    clearTimeout(retry);
    // The first worker to arrive holds the build that is already running.
    ownWorker ??= registration.active;
    // Another tab may have let the new build take over.
    const isReplaced = registration.active !== ownWorker;
    if (!ownWorker || !(isReplaced || registration.waiting)) return;
    if (manners.canReload()) {
      if (isReplaced) return location.reload();
      registration.waiting!.postMessage({ type: 'SKIP_WAITING' });
    } else if (!hasTold) {
      hasTold = true;
      manners.onPostponed();
    }
    retry = window.setTimeout(advance, RETRY_MS);
  };
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', advance);

  registration.addEventListener('updatefound', watchInstalling);
  serviceWorker.addEventListener('controllerchange', advance);
  watchInstalling();
  advance();
}

/** A browser looks for a new build only when a page loads, and an installed game may stay open for weeks. */
function lookForUpdates(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    if (navigator.onLine && !document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
}

/** Only the languages that the page has used are kept, by public/kept-languages.js. */
export function keepLanguage(): void {
  const worker = registration?.active ?? registration?.installing ?? registration?.waiting;
  worker?.postMessage({ type: 'KEEP_LANGUAGE', language: pageLanguage() });
}

/** Downloads the whole game for offline play, and keeps it up to date. Call it once the first screen is usable. */
export async function keepForOffline(manners: UpdateManners): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
  } catch {
    // There are no service workers over plain HTTP or with site data blocked. The game still plays online.
  }
  if (!registration) {
    state = 'impossible';
    return;
  }
  keepLanguage();
  keepEarlyWordLists();
  followUpdates(registration, manners);
  lookForUpdates(registration);
}
