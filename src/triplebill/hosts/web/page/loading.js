// Fetches Python, the games and their art, counting bytes. Whatever goes wrong becomes a rejection.

import { Art, packOf } from "./art.js";

const PACKS = ["shell", location.hash.slice(1)]; // Any other art is fetched later.
const isNeeded = ([path]) => !path.endsWith(".webp") || PACKS.includes(packOf(path.replace("baked/", "")));
const SIZES = Object.fromEntries(Object.entries({sizes}).filter(isNeeded)); // By path.
const TOTAL = Object.values(SIZES).reduce((sum, size) => sum + size);
const STALLED_AFTER = 20_000; // Milliseconds without a byte.

// Calls `onProgress(share, stalled)` as bytes arrive.
export async function load(onProgress, editing) {
  const { fetch: plainFetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;
  let stall, fail;
  const failure = new Promise((_, reject) => (fail = reject));

  function count(bytes) {
    received += bytes;
    onProgress(received / TOTAL, false);
    clearTimeout(stall);
    if (received < TOTAL) stall = setTimeout(() => onProgress(received / TOTAL, true), STALLED_AFTER);
  }

  function failed(words) {
    const error = new Error(words);
    fail(error);
    throw error;
  }

  async function countedFetch(address, options) {
    const path = new URL(address.url ?? address, document.baseURI).href.slice(document.baseURI.length);
    if (!(path in SIZES)) return plainFetch(address, options);
    const response = await plainFetch(address, options).catch(() => failed(`${path} could not be fetched`));
    if (response.status === 404) failed(`${path} is missing`);
    if (!response.ok) failed(`the host answered ${response.status} for ${path}`);
    const reader = response.body.getReader();
    let left = SIZES[path];
    async function pull(stream) {
      const { done, value } = await reader.read().catch(() => failed(`${path} was cut off`));
      if (done) return left > 0 ? failed(`${path} was cut off`) : stream.close();
      left -= value.length;
      count(value.length);
      stream.enqueue(value);
    }
    // Streaming compilation needs the right type, which not every host sends.
    const headers = path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(new ReadableStream({ pull }), { headers });
  }

  // Pyodide does its own fetching, and if its WebAssembly does not load it only warns, and waits for ever.
  globalThis.fetch = countedFetch;
  WebAssembly.instantiateStreaming = (...values) =>
    instantiateStreaming(...values).catch(() => failed("pyodide.asm.wasm is damaged, or this browser is too old"));
  count(0);
  try {
    const [python, art] = await Promise.race([failure, Promise.all([loadPython(editing), loadArt()])]);
    return { python, ...art };
  } finally {
    clearTimeout(stall);
    onProgress = () => {};
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function bytesOf(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response.arrayBuffer();
}

async function loadPython(editing) {
  const archives = ["msgspec.whl", ...(editing ? ["editor.zip"] : [])];
  const runtime = import("./pyodide/pyodide.mjs").then((module) => module.loadPyodide());
  const [python, bundle, ...packages] = await Promise.all([runtime, bytesOf("game.bin"), ...archives.map(bytesOf)]);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of packages) python.unpackArchive(archive, "zip", { extractDir });
  for (const [name, data] of unbundled(python, bundle)) {
    const path = `${extractDir}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, data);
  }
  return python;
}

// Each file of what archives.py has bundled, with its name.
function unbundled(python, bundle) {
  const bytes = python.pyimport("lzma").decompress(python.toPy(new Uint8Array(bundle))).toJs();
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

async function loadArt() {
  const [font, index] = await Promise.all([bytesOf("baked/font.ttf"), fetch("baked/index.json").then((r) => r.text())]);
  document.fonts.add(await new FontFace("Triple Bill Display", font).load());
  const atlas = JSON.parse(index);
  const art = new Art(atlas.pictures);
  await Promise.all(PACKS.filter((pack) => Object.hasOwn(atlas.packs, pack)).map((pack) => art.fetch(pack)));
  return { index, atlas, art };
}
