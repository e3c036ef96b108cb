// Draws the commands of engine/draw/commands.py on a canvas. Each method named for a command takes its fields in order.

import { LightMap, glowOf } from "./lights.js";
import { StampCache, css, remembered, surface } from "./surfaces.js";

const DENSITY = 2;
const GLOW_STEP = 4;
const LONGEST = 2 ** 14; // Of a stamp's sides.
const RADIANS = Math.PI / 180;
const SCALE_STEPS = 40; // A tile is then a whole number of device pixels, so no seams show.
const SMALL = 128 * 128;
const STAMP_PIXELS = 4e6;

// The nearest whole number of them, other than none.
const pixels = (length) => Math.round(length) || (length < 0 ? -1 : 1);

function withFont(pen, size) {
  const font = `${size}px "Triple Bill Display"`;
  return Object.assign(pen, { fontKerning: "none", textRendering: "geometricPrecision", font });
}

export class Painter {
  constructor(canvas, pictures, art, constants) {
    Object.assign(this, { canvas, pictures, art, constants }, constants);
    this.screen = canvas.getContext("2d", { alpha: false });
    this.styles = new Map();
    this.rulers = new Map();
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

  // A picture on a canvas of its own, at a size in device pixels and after some quarter turns. A negative width mirrors it.
  stamp(picture, fill, across, down, quarters = 0) {
    const number = ((picture * 4 + quarters) * LONGEST + down) * 2 * LONGEST + across; // Quicker to look up than text.
    const key = fill === null ? number : `${number} ${fill}`;
    return this.stamps.of(key, () => {
      const [page, x, y, width, height] = this.pictures[picture];
      const wide = Math.abs(across);
      const pen = quarters % 2 ? surface(down, wide) : surface(wide, down);
      pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
      pen.rotate(quarters * 90 * RADIANS);
      pen.scale(Math.sign(across), 1);
      if (down < height / 2) pen.imageSmoothingQuality = "medium";
      pen.drawImage(this.art.get(page), x, y, width, height, -wide / 2, -down / 2, wide, down);
      if (fill !== null) {
        pen.globalCompositeOperation = "source-in";
        pen.fillStyle = css(fill);
        pen.fillRect(-wide / 2, -down / 2, wide, down);
      }
      return pen.canvas.transferToImageBitmap();
    });
  }

  // Whether a thing of so many device pixels is worth keeping at each size that it is drawn at.
  isSmall(across, down) {
    return Math.abs(across * down) < SMALL * this.scale ** 2;
  }

  Sprite(pen, picture, x, y, angle, scale, alpha, fill, stretch) {
    const [, , , width, height, left, top] = this.pictures[picture];
    const zoom = (this.scale * scale) / DENSITY;
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    const [across, down] = [pixels(width * zoom * stretch), pixels(height * zoom)];
    if (angle % 90 === 0 && down > 0 && ((scale === 1 && Math.abs(stretch) === 1) || this.isSmall(across, down))) {
      const quarters = (angle / 90) & 3;
      const [near, far] = [left * stretch, (left + width) * stretch];
      // Each quarter turn brings the next of these to the left.
      const corners = [Math.min(near, far), -top - height, -Math.max(near, far), top];
      const [dx, dy] = [(corners[quarters] * scale) / DENSITY, (corners[(quarters + 3) & 3] * scale) / DENSITY];
      this.copy(pen, this.stamp(picture, fill, across, down, quarters), x + dx, y + dy);
      return;
    }
    const [cos, sin] = [Math.cos(angle * RADIANS) * zoom, Math.sin(angle * RADIANS) * zoom];
    const fine = Math.min(1, this.scale);
    pen.setTransform(cos * stretch, sin * stretch, -sin, cos, x * this.scale, y * this.scale);
    pen.drawImage(this.stamp(picture, fill, pixels(width * fine), pixels(height * fine)), left, top, width, height);
    pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
  }

  Box(pen, x, y, width, height, colour, alpha, radius, edge) {
    const [left, top] = [this.snap(x), this.snap(y)];
    const [across, down] = [this.snap(x + width) - left, this.snap(y + height) - top];
    if (!radius && !edge) {
      this.ink(pen, colour, alpha, edge);
      pen.fillRect(left, top, across, down);
      return;
    }
    const trace = (on, x, y) =>
      on.roundRect(x + edge / 2, y + edge / 2, across - edge, down - edge, Math.max(0, radius - edge / 2));
    this.shape(pen, `box ${Math.round(radius)}`, trace, left, top, across, down, colour, alpha, edge);
  }

  Oval(pen, x, y, across, down, colour, alpha, edge) {
    const [wide, high] = [this.snap(2 * across), this.snap(2 * down)];
    const radii = [Math.max(0, wide - edge) / 2, Math.max(0, high - edge) / 2];
    const trace = (on, x, y) => on.ellipse(x + wide / 2, y + high / 2, ...radii, 0, 0, 2 * Math.PI);
    this.shape(pen, "oval", trace, x - wide / 2, y - high / 2, wide, high, colour, alpha, edge);
  }

  // `trace(pen, x, y)` makes its path, with its top left there. A small one is drawn once, and then copied.
  shape(pen, name, trace, x, y, width, height, colour, alpha, edge) {
    const [across, down] = [Math.round(width * this.scale), Math.round(height * this.scale)];
    if (!this.isSmall(across, down)) {
      this.ink(pen, colour, alpha, edge);
      trace(pen, x, y);
      this.finish(pen, edge);
      return;
    }
    const image = this.stamps.of(`${name} ${across} ${down} ${colour} ${Math.round(2 * edge)}`, () => {
      const own = surface(across, down);
      this.prepare(own);
      this.ink(own, colour, 1, edge);
      trace(own, 0, 0);
      this.finish(own, edge);
      return own.canvas.transferToImageBitmap();
    });
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    this.copy(pen, image, x, y);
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
      const width = remembered(this.rulers, size, () => withFont(surface(1, 1), size)).measureText(text).width;
      const own = withFont(surface((width + 2 * margin) * this.scale, size * 1.75 * this.scale), size);
      this.prepare(own);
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
