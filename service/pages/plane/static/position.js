// The map's place in its URL: #x,y,zoom, with x and y in hexes and the height of a hex in pixels.
//
// As a fragment it never reaches the server, so every position shares one cached page.

import { COLUMN, ROW } from "./look.js";

const SETTLING = 350; // milliseconds; Safari allows a page 100 changes of address in 30 seconds

let timer;
let written;

/** The view that the URL names, if it names one. */
export function readPosition() {
  const numbers = location.hash.slice(1).split(",").map(parseFloat);
  if (numbers.length !== 3 || !numbers.every(Number.isFinite) || numbers[2] <= 0) return null;
  const [x, y, zoom] = numbers;
  return { x: x * COLUMN, y: y * ROW, grain: ROW / zoom };
}

export function writePosition({ x, y, grain }) {
  clearTimeout(timer);
  const numbers = [x / COLUMN, y / ROW, ROW / grain].map((number) => Number(number.toFixed(2)));
  history.replaceState(null, "", `#${numbers}`);
}

/** Once the map has come to rest. */
export function notePosition(view) {
  if (view === written) return;
  written = view;
  clearTimeout(timer);
  timer = setTimeout(writePosition, SETTLING, view);
}
