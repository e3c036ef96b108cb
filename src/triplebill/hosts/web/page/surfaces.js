// Canvases off the screen, and a way to keep what was drawn on them.

const MOST_KEPT = 6000;

export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export function surface(width, height, options) {
  return new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height))).getContext("2d", options);
}

export function remembered(cache, key, make) {
  let kept = cache.get(key);
  if (!kept) {
    if (cache.size > MOST_KEPT) cache.clear();
    cache.set(key, (kept = make()));
  }
  return kept;
}
