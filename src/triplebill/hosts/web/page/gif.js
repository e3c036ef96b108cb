// A worker that writes an animated GIF which never passes a size.
// A pixel is a 16-bit colour: five bits of red, six of green and five of blue.

const COLOURS = 255;
const TRANSPARENT = 255;
const UNCHANGED = 65536;
const [CLEAR, END, LAST_CODE] = [256, 257, 4095];
const LEAST_SHARE = 30_000; // Bytes that are kept back for each frame still to come.
const CHANNELS = [[11, 31], [5, 63], [0, 31]]; // The shift and the mask of red, green and blue.

const ascii = (text) => [...text].map((letter) => letter.charCodeAt(0));
const short = (number) => [number & 255, number >> 8];

class Gif {
  constructor({ CLIP_WIDTH, CLIP_HEIGHT, CLIP_RATE, CLIP_FRAMES, CLIP_LIMIT }) {
    Object.assign(this, { width: CLIP_WIDTH, height: CLIP_HEIGHT, delay: 100 / CLIP_RATE, left: CLIP_FRAMES });
    const loops = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0];
    this.blocks = [Uint8Array.from([...ascii("GIF89a"), ...this.size, 0x70, 0, 0, ...loops])];
    this.room = CLIP_LIMIT - this.blocks[0].length - 1;
    this.shown = new Uint32Array(CLIP_WIDTH * CLIP_HEIGHT).fill(UNCHANGED);
    this.pen = new OffscreenCanvas(CLIP_WIDTH, CLIP_HEIGHT).getContext("2d", { willReadFrequently: true });
  }

  get size() {
    return [...short(this.width), ...short(this.height)];
  }

  // A frame that would take more than its share is made of larger pixels, until it fits.
  add(picture) {
    this.pen.drawImage(picture, 0, 0);
    picture.close();
    const { data } = this.pen.getImageData(0, 0, this.width, this.height);
    const share = Math.min((this.room * 1.5) / this.left, this.room - (this.left - 1) * LEAST_SHARE);
    for (let coarseness = 1; ; coarseness *= 2) {
      const pixels = this.pixelsOf(data, coarseness);
      const block = this.frameBlock(pixels);
      if (block.length > share) continue;
      this.blocks.push(block);
      Object.assign(this, { shown: pixels, room: this.room - block.length, left: this.left - 1 });
      return;
    }
  }

  finish() {
    return new Blob([...this.blocks, Uint8Array.of(0x3b)], { type: "image/gif" });
  }

  pixelsOf(rgba, coarseness) {
    return this.shown.map((_, place) => {
      const [x, y] = [place % this.width, Math.floor(place / this.width)];
      const at = 4 * ((y - (y % coarseness)) * this.width + x - (x % coarseness));
      return ((rgba[at] >> 3) << 11) | ((rgba[at + 1] >> 2) << 5) | (rgba[at + 2] >> 3);
    });
  }

  // When most of the picture has moved, holes in it would only make it pack worse.
  frameBlock(pixels) {
    let changes = pixels.map((colour, place) => (colour === this.shown[place] ? UNCHANGED : colour));
    if (tally(changes)[UNCHANGED] < pixels.length * 0.7) changes = pixels;
    const counts = tally(changes);
    const indexOf = new Uint8Array(UNCHANGED + 1).fill(TRANSPARENT);
    const palette = new Uint8Array(3 * 256);
    splitColours(counts).forEach((box, index) => {
      for (const colour of box) indexOf[colour] = index;
      palette.set(mean(box, counts), 3 * index);
    });
    const packed = lzw(changes.map((colour) => indexOf[colour]));
    const control = [0x21, 0xf9, 4, 0b101, ...short(this.delay), TRANSPARENT, 0];
    const block = [...control, 0x2c, 0, 0, 0, 0, ...this.size, 0x87, ...palette, 8];
    for (let at = 0; at < packed.length; at += 255) {
      const part = packed.slice(at, at + 255);
      block.push(part.length, ...part);
    }
    block.push(0);
    return Uint8Array.from(block);
  }
}

function tally(pixels) {
  const counts = new Uint32Array(UNCHANGED + 1);
  for (const colour of pixels) counts[colour]++;
  return counts;
}

const weightOf = (box, counts) => box.reduce((sum, colour) => sum + counts[colour], 0);

// Splits the colours into boxes of like ones. The box that is widest, and most used, goes first.
function splitColours(counts) {
  function entry(box) {
    const channels = CHANNELS.map(([shift, mask]) => {
      const valueOf = (colour) => (colour >> shift) & mask;
      const least = box.reduce((found, colour) => Math.min(found, valueOf(colour)), mask);
      const most = box.reduce((found, colour) => Math.max(found, valueOf(colour)), 0);
      return { span: (most - least) / mask, isLow: (colour) => valueOf(colour) <= (least + most) / 2 };
    });
    const { span, isLow } = channels.reduce((widest, each) => (each.span > widest.span ? each : widest));
    return { box, isLow, need: span * span * Math.sqrt(weightOf(box, counts)) };
  }
  const used = [...counts.subarray(0, UNCHANGED).keys()].filter((colour) => counts[colour]);
  const entries = used.length ? [entry(used)] : [];
  while (entries.at(-1)?.need && entries.length < COLOURS) {
    const { box, isLow } = entries.pop();
    entries.push(entry(box.filter(isLow)), entry(box.filter((colour) => !isLow(colour))));
    entries.sort((one, other) => one.need - other.need);
  }
  return entries.map(({ box }) => box);
}

function mean(box, counts) {
  return CHANNELS.map(([shift, mask]) => {
    const total = box.reduce((sum, colour) => sum + ((colour >> shift) & mask) * counts[colour], 0);
    return Math.round((255 * total) / weightOf(box, counts) / mask);
  });
}

// Codes grow from 9 bits to 12, and the table begins again when it is full.
function lzw(indexes) {
  const [packed, table] = [[], new Map()];
  let [bits, length, width, nextCode, prefix] = [0, 0, 9, END + 1, indexes[0]];
  function write(code) {
    bits |= code << length;
    for (length += width; length >= 8; length -= 8, bits >>= 8) packed.push(bits & 255);
  }
  const widthOf = (code) => 32 - Math.clz32(code);
  write(CLEAR);
  for (const index of indexes.subarray(1)) {
    const key = (prefix << 8) | index;
    const longer = table.get(key);
    if (longer) {
      prefix = longer;
      continue;
    }
    write(prefix);
    if (nextCode > LAST_CODE) {
      write(CLEAR);
      table.clear();
      [width, nextCode] = [9, END + 1];
    } else {
      table.set(key, nextCode);
      width = widthOf(nextCode++);
    }
    prefix = index;
  }
  write(prefix);
  width = widthOf(Math.min(nextCode, LAST_CODE));
  write(END);
  if (length) packed.push(bits);
  return packed;
}

let gif;
onmessage = ({ data: { constants, picture, name } }) => {
  if (constants) gif = new Gif(constants);
  else if (picture) gif.add(picture);
  else postMessage({ name, gif: gif.finish() });
};
