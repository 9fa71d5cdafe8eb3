// The hexes and their numbers, and the lines between subsectors and between sectors.

import { boxOf, clamp, numberOf } from "./geometry.js";
import { font } from "./lettering.js";
import { COLUMN, CORNERS, PALETTE, ROW, SUBSECTOR } from "./look.js";

const NUMBER = { x: -15, y: -39 }; // aside, where a lane from the hex above misses it

/** Those of a tile that lie in a box, which is measured from its origin. */
function* hexesIn({ area }, box) {
  const column = (x) => clamp(Math.round(x / COLUMN), 0, area.width - 1);
  const row = (y) => clamp(Math.round(y / ROW), 0, area.height - 1);
  for (let x = column(box.left); x <= column(box.right); x++) {
    for (let y = row(box.top - ROW); y <= row(box.bottom); y++) {
      yield { x: area.x + x, y: area.y + y };
    }
  }
}

export function traceSides(context, at, first = 0, count = 6) {
  for (let corner = first; corner <= first + count; corner++) {
    const { x, y } = CORNERS[corner % 6];
    context[corner === first ? "moveTo" : "lineTo"](at.x + x, at.y + y);
  }
}

/** Each hex draws its lower sides, and those at the tile's edge their upper ones too. */
export function drawHexes(context, tile, { box, grain, zoom }) {
  const { x, y, width } = tile.area;
  context.beginPath();
  for (const hex of hexesIn(tile, box)) {
    const isOuter = hex.y === y || hex.x === x || hex.x === x + width - 1;
    traceSides(context, tile.at(hex), 0, isOuter ? 6 : 3);
  }
  context.globalAlpha = clamp((zoom - 24) / 24, 0, 1);
  context.lineWidth = Math.min(grain, 1.2 + grain / 2);
  context.strokeStyle = PALETTE.grid;
  context.stroke();
}

export function drawNumbers(context, tile, { box }) {
  context.font = font(8.5);
  context.fillStyle = PALETTE.faint;
  for (const hex of hexesIn(tile, box)) {
    const { x, y } = tile.at(hex);
    context.fillText(numberOf(hex), x + NUMBER.x, y + NUMBER.y);
  }
}

/** Close up, they follow the sides of the hexes. */
export function drawDivisions(context, tile, { box, grain }) {
  const { columns, rows } = SUBSECTOR;
  context.beginPath();
  for (const hex of hexesIn(tile, box)) {
    const [column, row, at] = [hex.x - tile.area.x, hex.y - tile.area.y, tile.at(hex)];
    if (column % columns === 0) traceSides(context, at, 2, 2);
    if (column % columns === columns - 1) traceSides(context, at, 5, 2);
    if (row % rows === 0) traceSides(context, at, ...(column % 2 ? [4, 1] : [3, 3]));
    if (row % rows === rows - 1) traceSides(context, at, ...(column % 2 ? [0, 3] : [1, 1]));
  }
  context.lineWidth = Math.max(2, grain);
  context.strokeStyle = PALETTE.border;
  context.stroke();
}

/** From afar, they are straight. */
export function drawFrames(context, tile, { grain, zoom }) {
  const frame = (area) => {
    const { left, top, right, bottom } = tile.local(boxOf(area));
    context.strokeRect(left, top, right - left, bottom - top);
  };
  context.lineWidth = grain;
  context.strokeStyle = PALETTE.border;
  context.globalAlpha = clamp((zoom - 5) / 50, 0, 0.35);
  tile.subsectors.forEach(frame);
  context.globalAlpha = 0.7;
  frame(tile.area);
}
