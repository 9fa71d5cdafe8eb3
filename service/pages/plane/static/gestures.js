// Dragging, pinching, flicking, pointing and the wheel.

import { clamp, distance } from "./geometry.js";

const SLOP = { mouse: 4, other: 10 }; // pixels that a click may stray
const FLICK = 90; // the last milliseconds of a drag, which give its speed
const WHEEL_LINE = 32; // pixels, where a wheel counts in lines
const PIXELS_TO_DOUBLE = { wheel: 260, trackpad: 70 };

const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** Calls `onPoint(pixel or null)` as a mouse moves, and `onClick(pixel, event)`. */
export function followGestures(canvas, camera, { onPoint, onClick }) {
  const pointers = new Map();
  let pressedAt = null; // for as long as the gesture may be a click
  let trail = [];

  /** The middle of the fingers, and how far the first two are apart. */
  function grip() {
    const [one, other = one] = pointers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: distance(one, other) };
  }

  function speedAt(time) {
    const [first, last] = [trail[0], trail.at(-1)];
    if (trail.length < 2 || time - last.time > FLICK / 2) return null;
    const elapsed = Math.max(time - first.time, 16);
    return { x: (last.x - first.x) / elapsed, y: (last.y - first.y) / elapsed };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    // A press on a moving map is not aimed at anything. It stops a flick, but lets a zoom finish.
    pressedAt = pointers.size === 1 && camera.pixelsToGo < SLOP.other ? pixelOf(event) : null;
    trail = [];
    if (camera.view.grain === camera.goal.grain) camera.halt();
  });

  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    if (!pointers.has(event.pointerId)) return onPoint(pixel);
    if (pressedAt && distance(pressedAt, pixel) < (SLOP[event.pointerType] ?? SLOP.other)) return;
    pressedAt = null;
    canvas.classList.add("dragged");
    camera.halt();
    const before = grip();
    pointers.set(event.pointerId, pixel);
    const after = grip();
    const factor = before.span && after.span ? after.span / before.span : 1;
    camera.jump(camera.zoomed(factor, before, after));
    trail = trail.filter(({ time }) => event.timeStamp - time < FLICK);
    if (pointers.size === 1) trail.push({ ...pixel, time: event.timeStamp });
  });

  function release(event) {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    canvas.classList.remove("dragged");
    if (event.type === "pointercancel") return;
    const speed = speedAt(event.timeStamp);
    if (pressedAt) onClick(pressedAt, event);
    else if (speed) camera.coast(speed);
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => onPoint(null));

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode ? event.deltaY * WHEEL_LINE : event.deltaY;
      // A pinch on a trackpad arrives as the wheel with Ctrl.
      const doublings = -pixels / PIXELS_TO_DOUBLE[event.ctrlKey ? "trackpad" : "wheel"];
      camera.glide(camera.zoomed(2 ** clamp(doublings, -1, 1), pixelOf(event)));
    },
    { passive: false },
  );
}
