// Serves what offline.js has kept. It is the same in every build, as a browser may be slow to replace a worker.
//
// Each build's files are in a folder named for their hash, so old and new are never mixed. The page itself
// is asked of the network first, so a new build reaches whoever comes back.

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    const page = fetch(request.url, { cache: "no-cache", redirect: "manual" }); // The browser must follow it itself.
    const kept = () => caches.match(registration.scope);
    event.respondWith(page.then(async (answer) => (answer.status >= 500 && (await kept())) || answer, kept));
  } else if (/^build-[0-9a-f]{12}\//.test(path)) {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
  }
});
