/* global self, caches */

// Part of the service worker. When one tab takes an update, another may still be running the build before it, and
// will ask for parts that neither the new build nor the host has. They are set aside here until no tab is open.

const { scope } = self.registration;
const EARLIER = `xorgramana-earlier-${scope}`;

async function setAside() {
  if (!self.registration.active) return;
  const names = await caches.keys();
  const name = names.find((candidate) => candidate.includes('precache') && candidate.endsWith(scope));
  if (!name) return;
  const [current, earlier] = await Promise.all([caches.open(name), caches.open(EARLIER)]);
  for (const request of await current.keys())
    if (request.url.startsWith(`${scope}assets/`)) await earlier.put(request, await current.match(request));
}

async function dropIfUnused({ resultingClientId }) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isUpdating = self.registration.installing || self.registration.waiting;
  if (!isUpdating && tabs.every(({ id }) => id === resultingClientId)) await caches.delete(EARLIER);
}

self.addEventListener('install', (event) => event.waitUntil(setAside()));
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropIfUnused(event));
});
