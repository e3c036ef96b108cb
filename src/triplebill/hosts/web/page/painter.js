// Draws the commands of engine/draw/commands.py on a canvas. Each method named for a command takes its fields in order.

import { LightMap, glowOf } from "./lights.js";
import { StampCache, css, remembered, surface } from "./surfaces.js";

const COLOURS = 2 ** 24 + 1; // With one for none.
const DENSITY = 2;
const GLOW_STEP = 4;
const RADIANS = Math.PI / 180;
const SCALE_STEPS = 40; // A tile is then a whole number of device pixels, so no seams show.
const STAMP_PIXELS = 4e6;

export class Painter {
  constructor(canvas, pictures, art, constants) {
    Object.assign(this, { canvas, pictures, art, constants }, constants);
    this.screen = canvas.getContext("2d", { alpha: false });
    this.styles = new Map();
    canvas.addEventListener("contextrestored", () => this.forget());
  }

  // Has the next frame begin afresh.
  forget() {
    this.scale = 0;
  }

  // Matches the canvas to the display's own pixels. Returns whether all cached pictures were dropped.
  // On a phone, the size of the picture is that of the screen.
  fitDisplay(size) {
    const [WIDTH, HEIGHT] = size ?? [this.constants.WIDTH, this.constants.HEIGHT];
    if (WIDTH !== this.WIDTH || HEIGHT !== this.HEIGHT) Object.assign(this, { WIDTH, HEIGHT, scale: 0 });
    const wanted = (this.canvas.clientWidth * devicePixelRatio) / this.WIDTH;
    const scale = Math.min(DENSITY, Math.max(10, Math.round(wanted * SCALE_STEPS)) / SCALE_STEPS);
    if (scale === this.scale) return false;
    this.setScale(scale);
    return true;
  }

  setScale(scale) {
    this.scale = scale;
    this.canvas.width = Math.round(this.WIDTH * scale);
    this.canvas.height = Math.round(this.HEIGHT * scale);
    this.insetPainters = new Map();
    this.stamps = new StampCache(STAMP_PIXELS * (1 + scale ** 2)); // Some grow with the display, and some do not.
    this.chunks = new Map();
    this.lightMaps = new Map();
  }

  show(commands, forgotten) {
    this.paint(this.screen, commands);
    if (forgotten.length) this.drop(forgotten);
  }

  drop(keys) {
    for (const key of keys) this.chunks.delete(key);
    for (const painter of this.insetPainters.values()) painter.drop(keys);
  }

  paint(pen, commands) {
    pen.save();
    this.prepare(pen);
    try {
      for (const [kind, ...fields] of commands) this[kind](pen, ...fields);
    } finally {
      pen.restore();
    }
  }

  prepare(pen) {
    pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    pen.lineCap = pen.lineJoin = "round";
    pen.fontKerning = "none";
    pen.textRendering = "geometricPrecision";
  }

  // The nearest place that is a whole device pixel.
  snap(place) {
    return Math.round(place * this.scale) / this.scale;
  }

  // Copies pixel for pixel, which is far quicker than any scaled drawing.
  copy(pen, image, x, y) {
    if (this.scale !== 1) pen.resetTransform();
    pen.drawImage(image, Math.round(x * this.scale), Math.round(y * this.scale));
    if (this.scale !== 1) pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
  }

  ink(pen, colour, alpha, edge) {
    pen[edge ? "strokeStyle" : "fillStyle"] = remembered(this.styles, colour, () => css(colour));
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    pen.beginPath();
  }

  finish(pen, edge) {
    if (!edge) return pen.fill();
    pen.lineWidth = edge;
    pen.stroke();
  }

  // A picture on a canvas of its own: as it is shown after some quarter turns, or else up to twice as large.
  stamp(picture, fill, quarters) {
    const key = (picture * COLOURS + (fill ?? -1)) * 5 + (quarters ?? 4);
    return this.stamps.of(key, () => {
      const [page, x, y, width, height] = this.pictures[picture];
      const zoom = quarters === null ? Math.min(1, this.scale) : this.scale / DENSITY;
      const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * zoom)));
      const pen = quarters % 2 ? surface(down, across) : surface(across, down);
      pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
      pen.rotate(quarters * 90 * RADIANS);
      if (zoom < 0.5) pen.imageSmoothingQuality = "medium";
      pen.drawImage(this.art.get(page), x, y, width, height, -across / 2, -down / 2, across, down);
      if (fill !== null) {
        pen.globalCompositeOperation = "source-in";
        pen.fillStyle = css(fill);
        pen.fillRect(-across / 2, -down / 2, across, down);
      }
      return pen.canvas.transferToImageBitmap();
    });
  }

  Sprite(pen, picture, x, y, angle, scale, alpha, fill, stretch) {
    const [, , , width, height, left, top] = this.pictures[picture];
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    if (angle % 90 === 0 && scale === 1 && stretch === 1) {
      const quarters = (angle / 90) & 3;
      const corners = [left, -top - height, -left - width, top]; // Each quarter turn brings the next to the left.
      const [dx, dy] = [corners[quarters] / DENSITY, corners[(quarters + 3) & 3] / DENSITY];
      this.copy(pen, this.stamp(picture, fill, quarters), x + dx, y + dy);
      return;
    }
    const zoom = (this.scale * scale) / DENSITY;
    const cos = Math.cos(angle * RADIANS) * zoom;
    const sin = Math.sin(angle * RADIANS) * zoom;
    pen.setTransform(cos * stretch, sin * stretch, -sin, cos, x * this.scale, y * this.scale);
    pen.drawImage(this.stamp(picture, fill, null), left, top, width, height);
    pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
  }

  Box(pen, x, y, width, height, colour, alpha, radius, edge) {
    this.ink(pen, colour, alpha, edge);
    const [left, top] = [this.snap(x), this.snap(y)];
    const [across, down] = [this.snap(x + width) - left, this.snap(y + height) - top];
    if (!radius && !edge) {
      pen.fillRect(left, top, across, down);
      return;
    }
    pen.roundRect(left + edge / 2, top + edge / 2, across - edge, down - edge, Math.max(0, radius - edge / 2));
    this.finish(pen, edge);
  }

  Oval(pen, x, y, across, down, colour, alpha, edge) {
    this.ink(pen, colour, alpha, edge);
    pen.ellipse(x, y, Math.max(0, across - edge / 2), Math.max(0, down - edge / 2), 0, 0, 2 * Math.PI);
    this.finish(pen, edge);
  }

  Line(pen, points, colour, alpha, thickness) {
    this.ink(pen, colour, alpha, thickness);
    for (const [x, y] of points) pen.lineTo(x, y);
    this.finish(pen, thickness);
  }

  Polygon(pen, points, colour, alpha) {
    this.Line(pen, points, colour, alpha, 0);
  }

  Text(pen, text, x, baseline, size, colour, alpha, outlined) {
    const [margin, rise] = [Math.ceil(size / 4), Math.ceil(size * 1.25)];
    const image = this.stamps.of(`text ${size} ${colour} ${outlined} ${text}`, () => {
      const font = `${size}px "Triple Bill Display"`;
      pen.font = font;
      const own = surface((pen.measureText(text).width + 2 * margin) * this.scale, size * 1.75 * this.scale);
      this.prepare(own);
      own.font = font;
      own.strokeStyle = css(this.INK);
      own.lineWidth = 2 * size * this.OUTLINE;
      if (outlined) own.strokeText(text, margin, rise);
      own.fillStyle = css(colour);
      own.fillText(text, margin, rise);
      return own.canvas.transferToImageBitmap();
    });
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    this.copy(pen, image, x - margin, baseline - rise);
  }

  Glow(pen, x, y, radius, colour, strength) {
    const reach = Math.round(radius / GLOW_STEP) * GLOW_STEP;
    const image = this.stamps.of(`glow ${reach} ${colour}`, () => {
      const own = surface(2 * reach * this.scale, 2 * reach * this.scale);
      own.drawImage(glowOf(colour), 0, 0, own.canvas.width, own.canvas.height);
      return own.canvas.transferToImageBitmap();
    });
    pen.globalAlpha = Math.min(1, Math.max(0, strength));
    pen.globalCompositeOperation = "lighter";
    this.copy(pen, image, x - reach, y - reach);
    pen.globalCompositeOperation = "source-over";
  }

  Lighting(pen, ambient, lights) {
    const { width, height } = pen.canvas;
    const map = remembered(this.lightMaps, width, () => new LightMap(width, height, this.scale, this.LIGHT_SCALE));
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = "multiply";
    this.copy(pen, map.of(ambient, lights), 0, 0);
    pen.globalCompositeOperation = "source-over";
  }

  Clip(pen, x, y, width, height) {
    pen.restore();
    pen.save();
    this.prepare(pen);
    pen.beginPath();
    pen.rect(this.snap(x), this.snap(y), this.snap(width), this.snap(height));
    pen.clip();
  }

  Chunk(pen, key, x, y, news) {
    const size = this.CHUNK * this.scale;
    const own = remembered(this.chunks, key, () => surface(size, size, { alpha: false }));
    if (news.length) this.paint(own, news);
    pen.globalAlpha = 1;
    this.copy(pen, own.canvas, x, y);
  }

  // With no commands, it is as it was last drawn.
  Inset(pen, commands, x, y, width, height, key) {
    if (this.insetPainters.get(key)?.shownAt !== width) this.insetPainters.delete(key);
    const own = remembered(this.insetPainters, key, () => {
      const painter = new Painter(new OffscreenCanvas(1, 1), this.pictures, this.art, this.constants);
      painter.setScale(Math.ceil((this.scale * width * SCALE_STEPS) / painter.WIDTH) / SCALE_STEPS);
      return Object.assign(painter, { shownAt: width });
    });
    if (commands.length) own.paint(own.screen, commands);
    pen.globalAlpha = 1;
    pen.drawImage(own.canvas, this.snap(x), this.snap(y), width, height);
  }
}
