/* global self, caches, fetch, EARLIER */

// Part of the service worker. Of the files that languages.json lists, it keeps those of the languages that the page
// has used, and fetches them again with each new build. EARLIER is the cache of earlier-builds.js.

const LANGUAGES = `xorgramana-languages-${self.registration.scope}`;
const LIST = 'languages.json';

const languageOf = (path) => /languages\/(\w+)\/[^/]+$/.exec(path)?.[1];

async function fetchList() {
  const response = await fetch(LIST, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${LIST}: ${response.status}`);
  return response;
}

async function keep(languages, paths) {
  const cache = await caches.open(LANGUAGES);
  const wanted = paths.filter((path) => languages.includes(languageOf(path)));
  await Promise.all(wanted.map(async (path) => (await cache.match(path)) ?? cache.add(path)));
}

async function renew() {
  const [cache, list] = await Promise.all([caches.open(LANGUAGES), fetchList()]);
  const paths = await list.clone().json();
  const kept = (await cache.keys()).flatMap(({ url }) => languageOf(url) ?? []);
  // A build from before there were languages has kept none, and this one may first be opened with no connection.
  if (kept.length === 0 && self.registration.active) {
    const codes = self.navigator.languages.map((tag) => tag.split('-')[0]);
    kept.push(codes.find((code) => paths.map(languageOf).includes(code)) ?? 'en');
  }
  await keep(kept, paths);
  await cache.put(LIST, list);
}

async function retire() {
  const [cache, earlier] = await Promise.all([caches.open(LANGUAGES), caches.open(EARLIER)]);
  const paths = [LIST, ...(await (await cache.match(LIST)).json())];
  for (const request of await cache.keys()) {
    if (paths.some((path) => request.url.endsWith(path))) continue;
    await earlier.put(request, await cache.match(request));
    await cache.delete(request);
  }
}

async function keepLanguage(language) {
  const list = (await caches.match(LIST, { cacheName: LANGUAGES })) ?? (await fetchList());
  await keep([language], await list.json());
}

self.addEventListener('install', (event) => event.waitUntil(renew()));
self.addEventListener('activate', (event) => event.waitUntil(retire()));
self.addEventListener('message', (event) => {
  // With no connection it is kept at the next visit.
  if (event.data?.type === 'KEEP_LANGUAGE')
    event.waitUntil(keepLanguage(event.data.language).catch(() => {}));
});
