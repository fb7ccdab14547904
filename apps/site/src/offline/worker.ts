/// <reference lib="webworker" />
import { clientsClaim } from 'workbox-core';
import { addRoute, createHandlerBoundToURL, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the site's build. */
declare const OFFLINE_FILES: PrecacheEntry[];

/** How long a page waits on a poor connection before its kept copy is shown. */
const PATIENCE_MS = 3000;

const root = new URL(self.registration.scope).pathname;
const within = (url: URL, folder: string) => url.origin === location.origin && url.pathname.startsWith(root + folder);

precache(OFFLINE_FILES);
// So that the first visit can load its later parts offline too.
clientsClaim();

// The tracker always starts from the kept copy, whose later parts are sure to be here. Other pages are as new as can be.
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && !within(url, 'tracker/') && !within(url, 'addin/'),
  async (asked) => {
    const kept = await matchPrecache(asked.url.pathname.replace(/\/(index\.html)?$/, '') + '/index.html');
    const fresh = fetch(asked.request);
    if (!kept) return fresh.catch(() => createHandlerBoundToURL('offline/index.html')(asked));
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([fresh.catch(() => kept), late]);
  },
);

// Pagefind adds the time to its index's address.
addRoute({ ignoreURLParametersMatching: [/./] });

// A page newer than this worker finds its parts among those that the waiting worker has kept.
registerRoute(
  ({ url }) => within(url, '_astro/'),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

// Taking over deletes the old version's files, so a new worker waits until no other tab can need them.
self.addEventListener('message', (event) => {
  const takeOver = async () => {
    const tabs = await self.clients.matchAll({ includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
    event.ports[0]?.postMessage(alone);
    if (alone) await self.skipWaiting();
  };
  event.waitUntil(takeOver());
});
