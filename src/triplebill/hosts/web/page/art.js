// Each game's art is fetched when it is first needed, or else once play is possible.

import { remembered } from "./surfaces.js";

export const packOf = (page) => page.split("/")[0];

// Thrown by a painter that is asked for a picture which has not arrived.
export class ArtMissing extends Error {
  constructor(page) {
    super(`${page} has not arrived`);
    this.pack = packOf(page);
  }
}

export class Art {
  pages = new Map();
  arrived = [];
  #coming = new Map();

  constructor(pictures) {
    this.names = [...new Set(pictures.map(([page]) => page))];
  }

  get(page) {
    if (!this.arrived.includes(packOf(page))) throw new ArtMissing(page);
    return this.pages.get(page);
  }

  // One that fails is tried afresh the next time that it is asked for.
  fetch(pack) {
    return remembered(this.#coming, pack, async () => {
      try {
        await Promise.all(this.names.filter((name) => packOf(name) === pack).map((name) => this.#decode(name)));
        this.arrived.push(pack);
      } catch (error) {
        this.#coming.delete(pack);
        throw error;
      }
    });
  }

  async #decode(name) {
    const path = `baked/${name}.webp`;
    const response = await fetch(path).catch(() => null);
    if (!response?.ok) throw new Error(`${path} could not be fetched`);
    this.pages.set(name, await createImageBitmap(await response.blob()));
  }
}
