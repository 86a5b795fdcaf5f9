// Has the service worker keep the game's offline page current. On a page that names none, the worker
// only checks that its reader may still have the one that it kept.

/** The least time between two fetches, however busy a live page is. */
const pace = 3000;
const source = document.querySelector('meta[name="offline-page"]')?.getAttribute("content") ?? undefined;
/** Absent over plain http, except on loopback. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let pending = 0;

async function keep() {
  clearTimeout(pending);
  pending = 0;
  (await workers?.ready)?.active?.postMessage(source);
}

if (source) {
  // Registering fails without a connection, and in some private windows. The page works regardless.
  workers?.register("/worker.js").catch(() => {});
  document.addEventListener("muster:updated", () => (pending ||= setTimeout(keep, pace)));
  document.addEventListener("visibilitychange", () => pending && keep());
}
keep();
