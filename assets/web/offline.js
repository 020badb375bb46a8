// Keeps the page's own files, so that it opens with no network after one visit.

/** Two copies on one host must not clear each other's files. */
const PREFIX = `nimlab ${registration.scope} `;
const CACHE = PREFIX + "{{version}}";
/** @type {string[]} */
const FILES = {{files}};

addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});

// A new version takes over only when no tab has the old one open, so no page mixes the two.
addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
