// The symbols of the SVG maps, as a bitmap about as fine as the screen needs.

import { CELL } from "./look.js";

export class Sprites {
  #sheet = new Image();
  #bitmap = document.createElement("canvas");
  #cell = 0; // in pixels of the bitmap

  constructor(onLoad) {
    this.#sheet.onload = onLoad;
    this.#sheet.src = new URL("symbols.svg", import.meta.url);
  }

  /** For so many of the screen's own pixels to a unit. */
  prepare(scale) {
    const cell = Math.ceil((CELL * scale) / 8) * 8;
    if (cell === this.#cell || !this.#sheet.naturalWidth) return;
    const [width, height] = [(this.#sheet.naturalWidth / CELL) * cell, cell];
    Object.assign(this.#bitmap, { width, height });
    this.#bitmap.getContext("2d").drawImage(this.#sheet, 0, 0, width, height);
    this.#cell = cell;
  }

  /** In its place in the hex whose centre is given. */
  draw(context, { cell, at }, centre) {
    const size = this.#cell;
    const [x, y] = [centre.x + at.x - CELL / 2, centre.y + at.y - CELL / 2];
    if (size) context.drawImage(this.#bitmap, cell * size, 0, size, size, x, y, CELL, CELL);
  }
}
