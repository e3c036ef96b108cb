// Keeps one whole build for playing offline.
//
// Each build's files are in a folder named for their hash, so old and new are never mixed. The page itself
// is asked of the network first, so a new build reaches whoever comes back.

const BUILD = "{build}";
const FILES = "{files}".split(" ");
const OURS = `triplebill:${registration.scope}:`;
const CACHE = OURS + BUILD;

addEventListener("install", (event) => {
  const keepAll = caches.open(CACHE).then((cache) => cache.addAll(FILES.map((file) => `${BUILD}/${file}`)));
  event.waitUntil(keepAll.then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(OURS) && name !== CACHE;
  const tidy = caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name))));
  event.waitUntil(tidy.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = (address) => caches.match(address, { cacheName: CACHE });
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(fetch(request.url, { cache: "no-cache" }).catch(() => kept(`${BUILD}/index.html`)));
  } else if (path.startsWith(`${BUILD}/`)) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});
