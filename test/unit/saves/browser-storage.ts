import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';

/** One browser profile: localStorage with a quota, IndexedDB, and tabs that each have their own modules. */
export function fakeBrowser() {
  const browser = {
    local: new Map<string, string>(),
    quota: 0,
    /** Says which rows IndexedDB refuses. */
    refuses: () => false,
    used: () => [...browser.local].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
    /** Hands over what tabs have told each other. */
    deliver: () => letters.splice(0).forEach((deliver) => deliver()),
    async openTab() {
      vi.resetModules();
      const tab = {
        ...(await import('../../../src/platform/storage')),
        ...(await import('../../../src/platform/records')),
        ...(await import('../../../src/saves/backup')),
        ...(await import('../../../src/saves/backup-summary')),
        ...(await import('../../../src/saves/imported')),
        ...(await import('../../../src/saves/settings')),
        troubles: [],
      };
      tab.storageTrouble.listen((trouble) => tab.troubles.push(trouble));
      await tab.openStorage();
      return tab;
    },
  };
  let letters = [];

  beforeEach(() => {
    Object.assign(browser, { local: new Map(), quota: 5 * 1024 * 1024, refuses: () => false });
    const { local } = browser;
    const channels = [];
    letters = [];
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('localStorage', {
      getItem: (key) => local.get(key) ?? null,
      setItem(key, text) {
        const growth = text.length - (local.get(key)?.length ?? -key.length);
        if (growth > 0 && browser.used() + growth > browser.quota)
          throw new DOMException('', 'QuotaExceededError');
        local.set(key, text);
      },
      removeItem: (key) => local.delete(key),
      key: (index) => [...local.keys()][index],
      get length() {
        return local.size;
      },
    });
    vi.stubGlobal(
      'BroadcastChannel',
      class {
        constructor() {
          channels.push(this);
        }
        postMessage(data) {
          for (const other of channels)
            if (other !== this) letters.push(() => other.onmessage({ data: structuredClone(data) }));
        }
      },
    );
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row, id) {
      if (!browser.refuses(row)) return put.call(this, row, id);
      this.transaction.abort();
      throw new DOMException('', 'QuotaExceededError');
    });
  });
  afterEach(() => vi.restoreAllMocks());
  return browser;
}
