// Tells a small touch screen from any other, and measures the part of it that no notch covers.

const SMALL_BELOW = 0.75; // Of the picture's own size.

export class PhoneWatcher {
  size = null;
  #said = "null";
  #stale = true;
  #usesPad = false;

  constructor({ WIDTH, HEIGHT }, report) {
    Object.assign(this, { WIDTH, HEIGHT, report });
    addEventListener("resize", () => (this.#stale = true));
    addEventListener("touchstart", () => this.usePad(false));
  }

  // With a pad in hand there are no thumbs to make room for.
  usePad(used) {
    this.#stale ||= used !== this.#usesPad;
    this.#usesPad = used;
  }

  update() {
    if (!this.#stale) return;
    this.#stale = false;
    const { clientWidth: width, clientHeight: height } = document.body;
    const small = Math.min(width / this.WIDTH, height / this.HEIGHT) < SMALL_BELOW;
    this.size = small && !this.#usesPad && matchMedia("(pointer: coarse)").matches ? [width, height] : null;
    const safe = document.querySelector("#safe").getBoundingClientRect();
    const news = [this.size, [safe.x, safe.y, safe.width, safe.height].map(Math.round)];
    const said = JSON.stringify(this.size && news);
    if (said === this.#said) return;
    this.#said = said;
    document.body.classList.toggle("phone", Boolean(this.size));
    this.report("phone", ...news);
  }
}
