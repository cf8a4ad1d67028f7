// The service worker. It keeps the shell, which is the offline page and the files
// that it needs, and never stores a page: so it cannot show an old puzzle or
// another person's game. /service-worker.js sets self.shell and imports this.

const worker = /** @type {any} */ (self);
/** @type {{version: string, page: string, files: string[]}} */
const shell = worker.shell;
const cachePrefix = "wordlink-shell-";
const cacheName = cachePrefix + shell.version;

async function keepShell() {
  const cache = await caches.open(cacheName);
  await cache.addAll(shell.files);
  // No open page depends on the worker before this one.
  await worker.skipWaiting();
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

const offlinePage = () =>
  new Response(shell.page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" } });

/** @param {Request} request */
const shellFile = async (request) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepShell()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  // The browser's own error page can send a form again, which the offline page could not.
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(fetch(request).catch(offlinePage));
  else if (shell.files.includes(new URL(request.url).pathname)) event.respondWith(shellFile(request));
});
