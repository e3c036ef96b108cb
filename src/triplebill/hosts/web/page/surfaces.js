// Canvases off the screen, and a way to keep what was drawn on them.

const OVERHEAD = 1000; // What a bitmap of no size costs, in pixels.

export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export function surface(width, height, options) {
  return new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height))).getContext("2d", options);
}

export function remembered(cache, key, make) {
  let kept = cache.get(key);
  if (!kept) cache.set(key, (kept = make()));
  return kept;
}

// Bitmaps within a budget of pixels. When it is spent they become an older generation, and only those used
// again survive.
export class StampCache {
  kept = new Map();
  older = new Map();
  spent = 0;

  constructor(budget) {
    this.budget = budget;
  }

  of(key, make) {
    return this.kept.get(key) ?? this.keep(key, this.older.get(key) ?? make());
  }

  keep(key, image) {
    this.older.delete(key);
    if (this.spent > this.budget) {
      for (const unused of this.older.values()) unused.close();
      Object.assign(this, { kept: new Map(), older: this.kept, spent: 0 });
    }
    this.spent += image.width * image.height + OVERHEAD;
    this.kept.set(key, image);
    return image;
  }
}
