// Keeps one page, with its assets, and shows it in place of any other while there is no connection.
// Nothing else is stored, and the page is forgotten as soon as its reader may no longer have it.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = "offline";
const pageKey = "/offline";
/** Keeps a stalled request from holding up a sign-out. */
const patience = 10_000;

/** Fetches the page afresh. Without a source, it checks the one that is kept. @param {string} [source] */
async function keep(source) {
  source ??= (await caches.match(pageKey))?.url;
  if (!source) return;
  const page = await fetch(source, { signal: AbortSignal.timeout(patience) });
  if ([401, 403, 404].includes(page.status)) await forget();
  if (!page.ok) return;

  const assets = [...(await page.clone().text()).matchAll(/ (?:href|src)="(\/assets\/[^"]+)"/g)].map((match) => match[1]);
  const cache = await caches.open(cacheName);
  const held = (await cache.keys()).map((request) => new URL(request.url).pathname).filter((path) => path !== pageKey);
  await cache.addAll(assets.filter((path) => !held.includes(path)));
  await cache.put(pageKey, page);
  await Promise.all(held.filter((path) => !assets.includes(path)).map((path) => cache.delete(path)));
}

function forget() {
  return caches.delete(cacheName);
}

/** Runs one change at a time, so that a late answer cannot undo a sign-out. @param {() => Promise<unknown>} change */
function inTurn(change) {
  // Without a connection, what is kept stays.
  return navigator.locks.request(cacheName, change).catch(() => {});
}

/** A proxy's word that Muster is down counts as no connection. @param {Request} request */
async function navigate(request) {
  const answer = await fetch(request).catch(() => Response.error());
  const unreachable = answer.type === "error" || [502, 504].includes(answer.status);
  return (unreachable && (await caches.match(pageKey))) || answer;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(inTurn(() => keep(event.data))));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method === "POST" && pathname.startsWith("/signout")) {
    event.waitUntil(inTurn(forget));
  } else if (request.method === "GET" && request.mode === "navigate") {
    event.respondWith(navigate(request));
  } else if (pathname.startsWith("/assets/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
