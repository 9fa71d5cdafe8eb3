// Which part of the plane is on the screen, and how it glides to another.
//
// A view is the point in the middle and a `grain`: the units of the plane in one pixel. When all
// three ease at one rate, the point under the pointer stays there throughout a zoom.

import { boxOf, centreOf, clamp, distance, middleOf } from "./geometry.js";
import { COLUMN, ROW } from "./look.js";

// A zoom is the height of a hex in pixels. Each level of detail begins at one.
const ZOOM = { least: 4, dots: 12, symbols: 44, everything: 78, world: 104, most: 320 };
export const [FAR, DOTS, SYMBOLS, EVERYTHING] = [0, 1, 2, 3];

// A large screen gets a higher floor, so that it asks no more of the server than a small one.
const MOST_HEXES = { far: 24_000, dots: 5_000 };

// Milliseconds in which a glide covers most of its way.
const BRISK = 70;
const COASTING = 260;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  view = { x: 0, y: 0, grain: 1 };
  goal = this.view;
  width = 1;
  height = 1;
  #pace = BRISK;
  #bounds;
  #onChange;

  /** The middle of the screen stays within `bounds`. */
  constructor(bounds, onChange) {
    this.#bounds = bounds;
    this.#onChange = onChange;
  }

  get zoom() {
    return ROW / this.view.grain;
  }

  get level() {
    if (this.zoom < Math.max(ZOOM.dots, this.#zoomShowing(MOST_HEXES.dots))) return FAR;
    return this.zoom < ZOOM.symbols ? DOTS : this.zoom < ZOOM.everything ? SYMBOLS : EVERYTHING;
  }

  get isMoving() {
    return this.view !== this.goal;
  }

  /** How far what is on the screen has yet to move, at most. */
  get pixelsToGo() {
    const { view, goal } = this;
    return distance(view, goal) / goal.grain + Math.abs(view.grain / goal.grain - 1) * this.width;
  }

  /** What is on the screen, and the hexes whose lettering may reach onto it. */
  get box() {
    const { x, y, grain } = this.view;
    const [across, down] = [this.width, this.height].map((pixels) => (pixels * grain) / 2 + ROW);
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  pointAt(pixel, { x, y, grain } = this.view) {
    return {
      x: x + (pixel.x - this.width / 2) * grain,
      y: y + (pixel.y - this.height / 2) * grain,
    };
  }

  pixelOf(point) {
    const { x, y, grain } = this.view;
    return {
      x: (point.x - x) / grain + this.width / 2,
      y: (point.y - y) / grain + this.height / 2,
    };
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.jump(this.goal);
  }

  jump(view) {
    this.view = this.goal = this.#allowed(view);
    this.#onChange();
  }

  /** A glide of several screens would only fetch sectors that nobody gets to see. */
  glide(view, pace = BRISK) {
    const screen = Math.hypot(this.width, this.height) * Math.max(this.view.grain, view.grain);
    if (stillness.matches || distance(view, this.view) > 2 * screen) return this.jump(view);
    this.goal = this.#allowed(view);
    this.#pace = pace;
    this.#onChange();
  }

  halt() {
    this.jump(this.view);
  }

  /** Lets go of the map at a speed, in pixels a millisecond. */
  coast(speed) {
    const { x, y, grain } = this.view;
    const reach = COASTING * grain;
    if (stillness.matches) return;
    this.glide({ x: x - speed.x * reach, y: y - speed.y * reach, grain }, COASTING);
  }

  /** The goal, enlarged about one pixel, which then moves to another. */
  zoomed(factor, from = { x: this.width / 2, y: this.height / 2 }, to = from) {
    const held = this.pointAt(from, this.goal);
    const grain = this.#allowedGrain(this.goal.grain / factor);
    const offset = this.pointAt(to, { x: 0, y: 0, grain });
    return { x: held.x - offset.x, y: held.y - offset.y, grain };
  }

  /** The view that shows an area whole, or one hex among its neighbours. */
  framing(area) {
    if (area.width === 1) return { ...centreOf(area), grain: ROW / ZOOM.world };
    const across = ((area.width + 1) * COLUMN) / this.width;
    const down = ((area.height + 1) * ROW) / this.height;
    return { ...middleOf(boxOf(area)), grain: Math.max(across, down) };
  }

  /** Moves on by so many milliseconds. */
  advance(time) {
    const { view, goal } = this;
    const left = Math.exp(-time / this.#pace);
    const eased = (name) => goal[name] + (view[name] - goal[name]) * left;
    this.view = { x: eased("x"), y: eased("y"), grain: eased("grain") };
    if (this.pixelsToGo < 1) this.view = goal;
  }

  #allowed({ x, y, grain }) {
    const { left, top, right, bottom } = this.#bounds;
    return { x: clamp(x, left, right), y: clamp(y, top, bottom), grain: this.#allowedGrain(grain) };
  }

  #allowedGrain(grain) {
    const floor = Math.max(ZOOM.least, this.#zoomShowing(MOST_HEXES.far));
    return clamp(grain, ROW / ZOOM.most, ROW / floor);
  }

  #zoomShowing(hexes) {
    return Math.sqrt((this.width * this.height * ROW) / (COLUMN * hexes));
  }
}
