import { createStore, get, set } from 'idb-keyval';

/** Chrome's answer changes as a site is used, but Firefox asks the player, who must not be pestered. */
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

/** About this browser, so no part of a backup. */
const notes = createStore('xorgramana-browser', 'notes');

/** Safari's engine, in every browser of an iPhone too, erases a site left for seven days unless it is installed. */
function erasesIdleSites(): boolean {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  return isWebKit && !matchMedia('(display-mode: standalone)').matches;
}

async function isPersistent(): Promise<boolean> {
  if (!navigator.storage?.persist) return false;
  if (await navigator.storage.persisted()) return true;
  if (Date.now() - ((await get<number>('askedAt', notes)) ?? 0) < ASK_AGAIN_MS) return false;
  await set('askedAt', Date.now(), notes);
  return navigator.storage.persist();
}

/** Asks the browser never to erase the saves. Where it still may, `advise` is called, once ever. */
export async function askForPersistence(advise: () => void): Promise<void> {
  try {
    if ((await isPersistent()) || !erasesIdleSites() || (await get('advised', notes))) return;
    await set('advised', true, notes);
    advise();
  } catch {
    // Storage is blocked, which has a warning of its own.
  }
}
