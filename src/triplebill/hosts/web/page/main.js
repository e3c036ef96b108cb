// Loads Python and the games, then trades input for a frame once each display refresh.

import { ArtMissing } from "./art.js";
import { AudioPlayer } from "./audio.js";
import { ClipRecorder } from "./clips.js";
import { listen } from "./devices.js";
import { openExchange } from "./exchange.js";
import { load } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { padPoller, rumble } from "./pads.js";
import { Painter } from "./painter.js";
import { PhoneWatcher } from "./phone.js";
import { storage } from "./storage.js";

const canvas = document.querySelector("canvas");
const status = document.querySelector("#status");
const progress = status.querySelector("progress");
const words = status.querySelector("p");
const editing = "editor" in document.body.dataset;

function showProgress(share, stalled) {
  progress.value = share;
  if (stalled) words.textContent = "Nothing has arrived for a while. Check the connection, or reload the page.";
  else words.textContent = share < 1 ? `Loading… ${Math.floor(100 * share)}%` : "Starting…";
}

function fail(heading, error) {
  console.error(error);
  const reason = String(error.message).trim().split("\n").pop().replace(/^\w*Error: /, "");
  words.textContent = `${heading} (${reason}). Reload the page to try again.`;
  progress.hidden = true;
  status.hidden = false;
}

async function start() {
  const { python, index, atlas, art } = await load(showProgress, editing);
  const site = new URL("..", document.baseURI).href;
  const { Bridge } = python.pyimport("triplebill.hosts.web.bridge");
  const bridge = Bridge(index, site, storage, (call) => exchange(call), editing);
  const nextFrame = bridge.frame.copy();
  const constants = JSON.parse(bridge.constants());
  const painter = new Painter(canvas, atlas.pictures, art, constants);
  const speakers = new AudioPlayer(Object.values(atlas.packs), constants);
  const calls = listen(canvas, painter, () => speakers.wake(), editing);
  const exchange = openExchange((...call) => calls.push(call), constants);
  const clips = new ClipRecorder(atlas.pictures, art, constants, (...call) => calls.push(call));
  const phone = new PhoneWatcher(constants, (...call) => calls.push(call));
  const pollPads = padPoller((...call) => {
    calls.push(call);
    if (call[0] !== "press") return;
    speakers.wake();
    phone.usePad(true);
  });
  let last = performance.now();
  let wasFull = false;
  let restsUntil = 0;
  let awaitingArt = false;

  async function fetchArt(pack) {
    await art.fetch(pack);
    calls.push(["art", pack]);
  }

  // Time stands still for the game until it can be drawn.
  async function holdFor(pack) {
    awaitingArt = true;
    words.textContent = "Loading…";
    progress.removeAttribute("value");
    status.hidden = false;
    await fetchArt(pack);
    painter.forget();
    status.hidden = true;
    awaitingArt = false;
  }

  // A browser may refuse, or the player may leave by its own key. Either way the setting is told.
  function followFullScreen(wanted) {
    if (wanted === wasFull) return;
    wasFull = wanted;
    const refused = () => calls.push(["full-screen", false]);
    if (wanted) (document.documentElement.requestFullscreen?.() ?? Promise.reject()).catch(refused);
    else if (document.fullscreenElement) document.exitFullscreen();
  }
  addEventListener("fullscreenchange", () => calls.push(["full-screen", Boolean(document.fullscreenElement)]));
  function followAddress() {
    calls.push(["open", location.hash.slice(1)]);
    if (editing) history.replaceState(null, "", location.href.split("#")[0]); // Or a reload would open it again.
  }
  addEventListener("hashchange", followAddress);
  addEventListener("resize", () => (restsUntil = 0));

  // A hidden page gets no more frames, and may never be shown again.
  const leaving = new AbortController();
  function save() {
    if (editing) {
      calls.push(["blur"]); // Ends the stroke, which one more frame then keeps.
      showFrame(0);
    }
    bridge.save();
  }
  addEventListener("pagehide", save, leaving);
  document.addEventListener("visibilitychange", () => document.hidden && save(), leaving);

  function showFrame(elapsed) {
    if (!editing) phone.update();
    const resized = painter.fitDisplay(phone.size);
    const frame = nextFrame(elapsed, JSON.stringify(calls.splice(0)), resized);
    const [picture, sound, cursor, fullScreen, clip, rest, rumbles] = JSON.parse(frame);
    restsUntil = performance.now() + 1000 * rest;
    try {
      painter.show(...picture);
    } catch (error) {
      if (!(error instanceof ArtMissing)) throw error;
      holdFor(error.pack).catch((reason) => fail("The game could not be loaded", reason));
    }
    for (const [pad, strength] of rumbles) rumble(pad, strength, constants.RUMBLES_FOR);
    speakers.play(...sound);
    if (clip) clips[clip[0]](...clip.slice(1));
    followFullScreen(fullScreen);
    canvas.style.cursor = cursor ? "" : "none";
  }

  function refresh(now) {
    try {
      pollPads();
      if (awaitingArt) last = now;
      else if (calls.length || now >= restsUntil) {
        showFrame(Math.max(0, now - last) / 1000);
        last = now;
      }
      request = requestAnimationFrame(refresh);
    } catch (error) {
      leaving.abort();
      speakers.play([], null, 0);
      fail("The game has stopped", error);
    }
  }

  calls.push(...art.arrived.map((pack) => ["art", pack]));
  if (location.hash) followAddress();
  status.hidden = true;
  showFrame(0);
  canvas.focus();
  let request = requestAnimationFrame(refresh);
  const halt = () => cancelAnimationFrame(request);
  const fetchInTurn = (before, pack) => before.then(() => fetchArt(pack)).catch(() => {});
  const allArt = JSON.parse(bridge.packs()).reduce(fetchInTurn, Promise.resolve());
  const keptOffline = allArt.then(keepForOffline);
  // For tests, the benchmark and the console.
  globalThis.triplebill = { python, bridge, painter, speakers, showFrame, halt, allArt, keptOffline };
}

start().catch((error) => fail("The games could not be loaded", error));
