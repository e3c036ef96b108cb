// Keeps one whole build for sw.js to serve when there is no network.

const FILES = "{files}".split(" ");
const SITE = new URL("..", document.baseURI).href;
const OURS = `triplebill:${SITE}:`;
const CACHE = OURS + document.baseURI.split("/").at(-2);

async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(SITE))) {
    await cache.addAll(FILES);
    // Some hosts redirect index.html, and a browser will open such a response only as a copy.
    const page = await cache.match("index.html");
    await cache.put(SITE, new Response(page.body, page)); // Last, so that only a whole build is ever opened.
  }
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// Where workers or caches are not allowed, the games simply need the network.
export async function keepForOffline() {
  try {
    await Promise.all([navigator.serviceWorker.register("../sw.js"), keepThisBuild()]);
  } catch {}
}
