// Keeps one whole release of the site for playing offline. `cargo xtask web` fills in the names.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game on this host have caches of their own. */
const CACHE_PREFIX = `lianliankan ${worker.registration.scope} `;
const RELEASE = "unreleased";
const CACHE = CACHE_PREFIX + RELEASE;
/** The game cannot start without these. */
const NEEDED = ["needed files"];
/** It can start without these. They are kept when they are read, or when the page sends a message. */
const EXTRAS = ["NOTICES.txt"];
/** How long a page waits for the network before it starts the copy that is kept. */
const TIMEOUT_MS = 4000;

async function keepRelease() {
  const page = await fetch("./index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(RELEASE)) throw new Error("the site changed while it was being copied");
  const cache = await caches.open(CACHE);
  await cache.addAll(NEEDED);
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const late = new Promise((resolve) => kept && setTimeout(resolve, TIMEOUT_MS, kept));
  // A page from the browser's own cache could name files that the host no longer has.
  const newest = fetch(request, { cache: "no-cache" }).then((page) => (page.status >= 400 && kept) || page);
  return Promise.race([newest, late]).catch(() => kept ?? Response.error());
}

/** @param {Request} request */
async function keptFile(request) {
  const kept = await caches.match(request, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  return response;
}

async function keepExtras() {
  await Promise.allSettled(EXTRAS.map((name) => keptFile(new Request(name))));
}

worker.addEventListener("message", (event) => event.waitUntil(keepExtras()));
worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (name === "" || name === "index.html") event.respondWith(newestPage(event.request));
  else if (NEEDED.includes(name) || EXTRAS.includes(name)) event.respondWith(keptFile(event.request));
});
