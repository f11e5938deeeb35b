// The service worker: cache one complete release, and serve it with or without a network.
// It shares its cache with the page, which has already stored the runtime's parts there.
import { CACHE_NAME } from "../../common/cacheName.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build prepends this. `files` maps each URL to precache to its integrity hash. */
declare const RELEASE: { id: string; files: Record<string, string>; optionalFiles: string[] };

const PAGE_URL = "./";
const PRECACHED_URLS = [PAGE_URL, ...Object.keys(RELEASE.files)];

const resolveUrl = (url: string) => new URL(url, self.registration.scope).href;

/** Keys differ wherever contents do, so two releases can share the cache and never mix. */
function getCacheKey(url: string): string {
  if (url.startsWith("parts/")) return resolveUrl(url);
  return resolveUrl(`${url}?${encodeURIComponent(RELEASE.files[url] ?? RELEASE.id)}`);
}

async function downloadFile(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache, integrity: RELEASE.files[url] ?? "" });
  const html = url === PAGE_URL ? await response.clone().text() : undefined;
  const isValid = html === undefined || (html.includes(RELEASE.id) && html.includes("</html>"));
  if (!response.ok || !isValid) throw new Error(`${url} is not from release ${RELEASE.id}`);
  return new Response(await response.blob(), { headers: response.headers });
}

/** Skips files that are cached already, so an interrupted call can be resumed. */
async function precacheRelease(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  for (const url of PRECACHED_URLS) {
    if (await cache.match(getCacheKey(url))) continue;
    const response = await downloadFile(url, "default").catch(() => downloadFile(url, "reload"));
    await cache.put(getCacheKey(url), response);
  }
}

async function deleteOtherReleases(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const currentKeys = [...PRECACHED_URLS, ...RELEASE.optionalFiles].map(getCacheKey);
  for (const request of await cache.keys()) {
    if (!currentKeys.includes(request.url)) await cache.delete(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(precacheRelease()));
self.addEventListener("activate", (event) =>
  event.waitUntil(deleteOtherReleases().then(() => self.clients.claim())),
);

// Pages of earlier releases send "switch" too, so that message cannot be renamed.
self.addEventListener("message", (event) => {
  const respond = (isComplete: boolean) => () => event.ports[0]?.postMessage(isComplete);
  if (event.data === "switch") event.waitUntil(self.skipWaiting());
  else event.waitUntil(precacheRelease().then(respond(true), respond(false)));
});

self.addEventListener("fetch", (event) => {
  const requestedUrl = event.request.url.replace(/[?#].*/s, "").replace(/index\.html$/, "");
  const url = PRECACHED_URLS.find((candidate) => resolveUrl(candidate) === requestedUrl);
  // The page reads parts from the cache itself.
  if (!url || url.startsWith("parts/")) return;
  const cached = caches.match(getCacheKey(url), { cacheName: CACHE_NAME }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
