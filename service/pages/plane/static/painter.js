// Paints one frame, layer upon layer, in as much detail as the zoom has room for.

import { DOTS, EVERYTHING, FAR, SYMBOLS } from "./camera.js";
import { drawCaptions } from "./captions.js";
import { areaOf, boxOf, centreOf } from "./geometry.js";
import { drawDivisions, drawFrames, drawHexes, drawNumbers, traceSides } from "./grid.js";
import { drawLanes } from "./lanes.js";
import { PALETTE, ROW } from "./look.js";
import { Sprites } from "./sprites.js";
import { clearForLettering, drawDots, drawLettering, drawSpecks, drawSymbols } from "./systems.js";

export class Painter {
  #context;
  #camera;
  #sprites;

  constructor(canvas, camera, onChange) {
    this.#context = canvas.getContext("2d", { alpha: false });
    this.#camera = camera;
    this.#sprites = new Sprites(onChange);
  }

  /** `sectors` are those on the screen, `tiles` those of them that have come, and `marked` a hex. */
  paint(sectors, tiles, marked) {
    const { level, zoom, view } = this.#camera;
    const full = level === FAR ? [] : tiles.filter((tile) => tile.isFull);
    const sketched = tiles.filter((tile) => !full.includes(tile));
    const isClose = level >= SYMBOLS;
    const scene = {
      zoom,
      isClose,
      grain: view.grain,
      showsAll: level === EVERYTHING,
      drawn: new Set(full.map((tile) => tile.key)),
      sprites: this.#sprites,
    };
    const layer = (draw, some = tiles) => some.forEach((tile) => this.#inTile(tile, draw, scene));

    this.#clear(sectors);
    if (level >= DOTS) layer(drawHexes);
    layer(isClose ? drawDivisions : drawFrames);
    layer(drawLanes, full);
    if (isClose) layer(clearForLettering, full);
    layer(drawWashes);
    layer(drawBorders);
    layer(drawSpecks, sketched);
    if (isClose) {
      this.#sprites.prepare(devicePixelRatio / view.grain);
      if (level === EVERYTHING) layer(drawNumbers);
      layer(drawSymbols, full);
      layer(drawLettering, full);
    } else {
      layer(drawDots, full);
      this.#onScreen((context) => drawCaptions(context, this.#camera, tiles, level === FAR));
    }
    if (marked) this.#mark(marked);
  }

  #clear(sectors) {
    const camera = this.#camera;
    const { canvas } = this.#context;
    const [width, height] = [camera.width, camera.height].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#onScreen((context) => {
      context.fillStyle = PALETTE.page;
      context.fillRect(0, 0, camera.width, camera.height);
      context.fillStyle = PALETTE.ground;
      for (const sector of sectors) {
        const { left, top, right, bottom } = boxOf(areaOf(sector));
        const { x, y } = camera.pixelOf({ x: left, y: top });
        // It takes in the outer halves of the hexes at its edge.
        const [across, down, rim] = [right - left, bottom - top, ROW / 2].map(
          (size) => size / camera.view.grain,
        );
        context.fillRect(x - rim, y - rim, across + 2 * rim, down + 2 * rim);
      }
    });
  }

  #mark(hex) {
    const { grain } = this.#camera.view;
    this.#from(centreOf(hex), (context) => {
      context.beginPath();
      traceSides(context, { x: 0, y: 0 });
      context.lineWidth = 2 * grain;
      context.strokeStyle = PALETTE.ink;
      context.stroke();
    });
  }

  #inTile(tile, draw, scene) {
    const box = tile.local(this.#camera.box);
    this.#from(tile.origin, (context) => draw(context, tile, { ...scene, box }));
  }

  /** Draws in the plane's units, from one of its points. */
  #from(origin, draw) {
    const { x, y } = this.#camera.pixelOf(origin);
    const scale = 1 / this.#camera.view.grain;
    this.#onScreen((context) => {
      context.transform(scale, 0, 0, scale, x, y);
      draw(context);
    });
  }

  /** Draws in pixels. */
  #onScreen(draw) {
    const context = this.#context;
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.textAlign = "center";
    context.textRendering = "geometricPrecision";
    context.lineCap = context.lineJoin = "round";
    draw(context);
    context.restore();
  }
}

function drawWashes(context, tile, { zoom }) {
  context.globalAlpha = 0.11 + 0.9 / Math.max(zoom, 7);
  for (const { colour, wash } of tile.territories) {
    context.fillStyle = colour;
    context.fill(wash);
  }
}

function drawBorders(context, tile, { grain, isClose }) {
  context.lineWidth = isClose ? 4.5 : 1.2 * grain + 2;
  const inset = isClose ? 3.25 : grain < 7 ? 5 : 12;
  for (const territory of tile.territories) {
    context.strokeStyle = territory.colour;
    context.stroke(territory.border(inset));
  }
}
