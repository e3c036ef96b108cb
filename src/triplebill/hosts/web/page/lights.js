// Glows, and the picture of the light that falls on a canvas, which is redrawn only where a light has changed.

import { css, remembered, surface } from "./surfaces.js";

const SIZE = 96;
const STOPS = 12;
const glows = new Map();

export function glowOf(colour) {
  return remembered(glows, colour, () => {
    const pen = surface(SIZE, SIZE);
    const fade = pen.createRadialGradient(SIZE / 2, SIZE / 2, 0, SIZE / 2, SIZE / 2, SIZE / 2);
    for (let stop = 0; stop <= STOPS; stop++) {
      const alpha = Math.round(255 * (1 - stop / STOPS) ** 2);
      fade.addColorStop(stop / STOPS, css(colour) + alpha.toString(16).padStart(2, "0"));
    }
    pen.fillStyle = fade;
    pen.fillRect(0, 0, SIZE, SIZE);
    return pen.canvas.transferToImageBitmap();
  });
}

export class LightMap {
  // The size is in device pixels, of which `scale` make one of the game's.
  constructor(width, height, scale, shrink) {
    Object.assign(this, { scale, shrink });
    this.picture = surface(width, height, { alpha: false });
    // A rim of one pixel gives the edges something to blend toward, so that neighbouring chunks agree.
    this.small = surface(width / scale / shrink + 2, height / scale / shrink + 2, { alpha: false });
    this.small.setTransform(1 / shrink, 0, 0, 1 / shrink, 1, 1);
    this.shown = new Map();
  }

  of(ambient, lights) {
    const wanted = new Map();
    for (const light of lights) {
      let key = String(light);
      while (wanted.has(key)) key += "+"; // Two alike are brighter than one.
      wanted.set(key, light);
    }
    const changed = [...this.shown, ...wanted].filter(([key]) => this.shown.has(key) !== wanted.has(key));
    if (ambient !== this.ambient) this.redraw(ambient, lights, null);
    else if (changed.length) this.redraw(ambient, lights, this.reach(changed.map(([, light]) => light)));
    Object.assign(this, { ambient, shown: wanted });
    return this.picture.canvas;
  }

  reach(lights) {
    const path = new Path2D();
    for (const [, x, y, radius] of lights) {
      const far = radius + 2 * this.shrink;
      path.rect(...[x - far, y - far, 2 * far, 2 * far].map((edge) => Math.round(edge * this.scale)));
    }
    return path;
  }

  redraw(ambient, lights, part) {
    const { small, picture, shrink } = this;
    const { width, height } = small.canvas;
    Object.assign(small, { globalCompositeOperation: "source-over", globalAlpha: 1, fillStyle: css(ambient) });
    small.fillRect(-shrink, -shrink, width * shrink, height * shrink);
    small.globalCompositeOperation = "lighter";
    for (const [, x, y, radius, colour, strength] of lights) {
      small.globalAlpha = Math.min(1, Math.max(0, strength));
      small.drawImage(glowOf(colour), x - radius, y - radius, 2 * radius, 2 * radius);
    }
    const step = shrink * this.scale;
    picture.save();
    if (part) picture.clip(part);
    picture.drawImage(small.canvas, -step, -step, width * step, height * step);
    picture.restore();
  }
}
