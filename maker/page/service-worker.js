// @ts-check
// Keeps one release of the maker, so that it opens with no network.
// A release's own files are in folders that are named after their content, so two releases never mix.
"use strict";

(() => {
  /** @type {{ name: string, files: string[] }} `pages.py` fills it in. */
  const release = JSON.parse("{}");
  const WAIT_FOR_NETWORK_MS = 3000;
  const worker = /** @type {any} */ (self);
  const { scope } = worker.registration;
  const OWN = `${scope} release ${release.name}`;

  /** @param {string} path */
  const neverChanges = (path) => /^(app|pyodide)-/.test(path);

  async function install() {
    const cache = await caches.open(OWN);
    const kept = release.files.map(async (path) => {
      const earlier = neverChanges(path) && (await caches.match(path));
      if (earlier) return cache.put(path, earlier);
      return cache.add(new Request(path, { cache: neverChanges(path) ? "force-cache" : "no-cache" }));
    });
    await Promise.all(kept);
    await worker.skipWaiting();
  }

  async function activate() {
    const earlier = (await caches.keys()).filter((name) => name.startsWith(`${scope} release `) && name !== OWN);
    await Promise.all(earlier.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** @param {string} path */
  const keptFirst = async (path) => (await caches.match(path)) ?? fetch(path);

  /**
   * So a new release shows at once, and a network that only seems to be there does not hold the page up.
   * @param {Request} request
   * @param {string} path
   */
  async function networkFirst(request, path) {
    const kept = await (await caches.open(OWN)).match(path);
    const fresh = fetch(request, { cache: "no-cache" });
    if (!kept) return fresh;
    // A server may have sent the page on from another address, and a browser refuses that as a page.
    const copy = new Response(kept.body, kept);
    const late = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_NETWORK_MS, copy));
    return Promise.race([
      fresh.then(
        (response) => (response.status < 400 ? response : copy),
        () => copy,
      ),
      late,
    ]);
  }

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { url, method } = event.request;
    if (method !== "GET" || !url.startsWith(scope)) return;
    const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
    event.respondWith(neverChanges(path) ? keptFirst(path) : networkFirst(event.request, path));
  });
})();
