// The keyboard. The arrows move by whole hexes, so that every world can be reached.

import { centreOf, hexAt } from "./geometry.js";
import { ROW } from "./look.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, _: 1 / 1.5 };
const STEP = 64; // pixels, or one hex if that is more
const STRIDE = 5; // steps, with Shift

/** `onStep(hex)` is told where the arrows lead. `commands` are functions, by key. */
export function followKeys(canvas, camera, onStep, commands) {
  function step([across, down], steps) {
    const { grain } = camera.goal;
    const hexes = steps * Math.max(1, Math.round((STEP * grain) / ROW));
    const { x, y } = hexAt(camera.goal);
    camera.glide({ ...centreOf({ x: x + across * hexes, y: y + down * hexes }), grain });
    onStep(hexAt(camera.goal));
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isOnMap = target === canvas || target.matches("body, main");
    const isOnButton = target.matches("button") && key !== "Enter";
    if (!(isOnMap || isOnButton) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) step(ARROWS[key], event.shiftKey ? STRIDE : 1);
    else if (key in ZOOMS) camera.glide(camera.zoomed(ZOOMS[key]));
    else if (key in commands) commands[key]();
    else return;
    event.preventDefault();
  });
}
