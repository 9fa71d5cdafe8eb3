// How far the map goes: over the whole plane, or over an atlas that has nothing beyond it.

import { areaOf, boxOf, keyOf } from "./geometry.js";
import { EDGE } from "./look.js";

/** From the atlas's sectors, or null. It gives a box, and a test of whether a sector exists. */
export function extentOf(sectors) {
  const corners = [-EDGE, EDGE].map((end) => ({ x: end, y: end }));
  const boxes = (sectors ?? corners).map((sector) => boxOf(areaOf(sector)));
  const all = (side) => boxes.map((box) => box[side]);
  const filed = new Set(sectors?.map(keyOf));
  return {
    bounds: {
      left: Math.min(...all("left")),
      top: Math.min(...all("top")),
      right: Math.max(...all("right")),
      bottom: Math.max(...all("bottom")),
    },
    exists: ({ x, y }) =>
      sectors ? filed.has(keyOf({ x, y })) : Math.max(Math.abs(x), Math.abs(y)) <= EDGE,
  };
}
