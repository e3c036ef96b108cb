// Loads Python and the games, then trades input for a frame once each display refresh.

import { listen } from "./devices.js";
import { keepForOffline } from "./offline.js";
import { padPoller } from "./pads.js";
import { Painter } from "./painter.js";
import { Speakers } from "./speakers.js";
import { storage } from "./storage.js";

const canvas = document.querySelector("canvas");
const status = document.querySelector("#status");
const progress = status.querySelector("progress");

async function fetched(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

// Moves the progress bar on by `weight` once the work is done.
async function counted(weight, work) {
  progress.max += weight;
  const result = await work;
  progress.value += weight;
  return result;
}

async function loadPython() {
  const archives = ["msgspec.whl", "game.zip"].map(async (path) => (await fetched(path)).arrayBuffer());
  const runtime = import("./pyodide/pyodide.mjs").then((module) => module.loadPyodide());
  const [python, ...packages] = await Promise.all([counted(30, runtime), ...archives]);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of packages) python.unpackArchive(archive, "zip", { extractDir });
  return python;
}

async function loadArt() {
  const font = new FontFace("Fredoka One", "url(baked/font.ttf)");
  document.fonts.add(await font.load());
  const index = await (await fetched("baked/index.json")).text();
  const atlas = JSON.parse(index);
  const names = new Set(atlas.pictures.map(([page]) => page));
  const decode = async (name) => [name, await createImageBitmap(await (await fetched(`baked/${name}.webp`)).blob())];
  const pages = new Map(await Promise.all([...names].map((name) => counted(1, decode(name)))));
  return { index, atlas, pages };
}

function fail(words, error) {
  console.error(error);
  const reason = String(error.message).trim().split("\n").pop().replace(/^\w*Error: /, "");
  status.querySelector("p").textContent = `${words} (${reason}). Reload the page to try again.`;
  progress.hidden = true;
  status.hidden = false;
}

async function start() {
  const [python, { index, atlas, pages }] = await Promise.all([loadPython(), loadArt()]);
  const bridge = python.pyimport("triplebill.hosts.web.bridge").Bridge(index, location.hash.slice(1), storage);
  const nextFrame = bridge.frame.copy();
  const constants = JSON.parse(bridge.constants());
  const painter = new Painter(canvas, atlas.pictures, pages, constants);
  const speakers = new Speakers(Object.values(atlas.packs), constants);
  const happenings = listen(canvas, constants, () => speakers.wake());
  const pollPads = padPoller((...call) => {
    happenings.push(call);
    if (call[0] === "press") speakers.wake();
  });
  let last = performance.now();
  let wasFull = false;

  // A browser may refuse, or the player may leave by its own key. Either way the setting is told.
  function followFullScreen(wanted) {
    if (wanted === wasFull) return;
    wasFull = wanted;
    const refused = () => happenings.push(["full-screen", false]);
    if (wanted) (document.documentElement.requestFullscreen?.() ?? Promise.reject()).catch(refused);
    else if (document.fullscreenElement) document.exitFullscreen();
  }
  addEventListener("fullscreenchange", () => happenings.push(["full-screen", Boolean(document.fullscreenElement)]));

  // A hidden page gets no more frames, and may never be shown again.
  const leaving = new AbortController();
  addEventListener("pagehide", () => bridge.save(), leaving);
  document.addEventListener("visibilitychange", () => document.hidden && bridge.save(), leaving);

  function showFrame(elapsed) {
    pollPads();
    const resized = painter.fitDisplay();
    const frame = nextFrame(elapsed, JSON.stringify(happenings.splice(0)), resized);
    const [picture, sound, cursor, fullScreen] = JSON.parse(frame);
    painter.show(...picture);
    speakers.play(...sound);
    followFullScreen(fullScreen);
    canvas.style.cursor = cursor ? "" : "none";
  }

  function refresh(now) {
    try {
      showFrame(Math.max(0, now - last) / 1000);
      last = now;
      request = requestAnimationFrame(refresh);
    } catch (error) {
      leaving.abort();
      speakers.play([], null, 0);
      fail("The game has stopped", error);
    }
  }

  status.hidden = true;
  canvas.focus();
  let request = requestAnimationFrame(refresh);
  const halt = () => cancelAnimationFrame(request);
  const keptOffline = keepForOffline();
  // For tests, the benchmark and the console.
  globalThis.triplebill = { python, bridge, painter, speakers, showFrame, halt, keptOffline };
}

start().catch((error) => fail("The games could not be loaded", error));
