// Paints a clip's pictures out of sight, and has gif.js pack them on another thread. See clips.py.

import { download } from "./exchange.js";
import { Painter } from "./painter.js";

export class ClipRecorder {
  constructor(pictures, art, constants, report) {
    Object.assign(this, { pictures, art, constants, report });
  }

  prepare(commands, forgotten) {
    if (!this.worker) this.begin();
    this.painter.show(commands, forgotten);
    return this.painter.canvas.transferToImageBitmap(); // Until this, a browser only notes what to paint.
  }

  add(commands, forgotten) {
    const picture = this.prepare(commands, forgotten);
    this.worker.postMessage({ picture }, [picture]);
  }

  finish(name) {
    this.worker?.postMessage({ name });
  }

  begin() {
    const { CLIP_WIDTH, CLIP_HEIGHT, WIDTH } = this.constants;
    this.painter = new Painter(new OffscreenCanvas(CLIP_WIDTH, CLIP_HEIGHT), this.pictures, this.art, this.constants);
    this.painter.setScale(CLIP_WIDTH / WIDTH);
    this.worker = new Worker(new URL("gif.js", import.meta.url));
    this.worker.postMessage({ constants: this.constants });
    this.worker.onmessage = ({ data: { name, gif } }) => {
      download(name, gif);
      this.end("");
    };
    this.worker.onerror = (error) => this.end(error.message || "its code could not be fetched");
  }

  end(failure) {
    this.worker.terminate();
    this.worker = this.painter = null;
    this.report("clip", failure);
  }
}
