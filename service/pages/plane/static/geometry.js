// Where hexes and sectors lie. A hex is {x, y} as the API counts, and a point is in the units of the
// SVG maps, from the centre of hex 0,0. An area is {x, y, width, height} in hexes.

import { COLUMN, ROW, SECTOR } from "./look.js";

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Of a hex or a sector, for a Map. */
export const keyOf = ({ x, y }) => `${x},${y}`;

export const centreOf = ({ x, y }) => ({ x: x * COLUMN, y: (y + (x & 1) / 2) * ROW });

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export function hexAt(point) {
  const left = Math.floor(point.x / COLUMN);
  const [one, other] = [left, left + 1].map((x) => ({
    x,
    y: Math.round(point.y / ROW - (x & 1) / 2),
  }));
  return distance(centreOf(one), point) <= distance(centreOf(other), point) ? one : other;
}

/** The hexes across each side, in the order of the corners at which those sides start. */
export function neighboursOf({ x, y }) {
  const low = y + (x & 1);
  return [
    { x: x + 1, y: low },
    { x, y: y + 1 },
    { x: x - 1, y: low },
    { x: x - 1, y: low - 1 },
    { x, y: y - 1 },
    { x: x + 1, y: low - 1 },
  ];
}

export const sectorOf = ({ x, y }) => ({
  x: Math.floor(x / SECTOR.columns),
  y: Math.ceil(y / SECTOR.rows),
});

export const areaOf = (sector) => ({
  x: sector.x * SECTOR.columns,
  y: (sector.y - 1) * SECTOR.rows + 1,
  width: SECTOR.columns,
  height: SECTOR.rows,
});

export const holds = (area, { x, y }) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** Its column and row, like 0304. */
export function numberOf(hex) {
  const { x, y } = areaOf(sectorOf(hex));
  return String((hex.x - x + 1) * 100 + hex.y - y + 1).padStart(4, "0");
}

export const addressOf = (hex) => `${numberOf(hex)}@${keyOf(sectorOf(hex))}`;

export function hexOf(address) {
  const [number, across, down] = address.split(/[@,]/).map(Number);
  const { x, y } = areaOf({ x: across, y: down });
  return { x: x + Math.floor(number / 100) - 1, y: y + (number % 100) - 1 };
}

/** Boxes of neighbouring areas meet, where their hexes interlock. */
export function boxOf({ x, y, width, height }) {
  const [left, top] = [(x - 0.5) * COLUMN, (y - 0.25) * ROW];
  return { left, top, right: left + width * COLUMN, bottom: top + height * ROW };
}

export const middleOf = (box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

export const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

export const covers = (box, { x, y }) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Those that a box touches, nearest to its middle first. */
export function sectorsIn(box) {
  const first = sectorOf(hexAt({ x: box.left, y: box.top }));
  const last = sectorOf(hexAt({ x: box.right, y: box.bottom }));
  const sectors = [];
  for (let x = first.x; x <= last.x; x++) {
    for (let y = first.y; y <= last.y; y++) sectors.push({ x, y });
  }
  const remoteness = (sector) => distance(middleOf(boxOf(areaOf(sector))), middleOf(box));
  return sectors.sort((one, other) => remoteness(one) - remoteness(other));
}
