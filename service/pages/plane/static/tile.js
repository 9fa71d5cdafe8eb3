// One sector's answer, made ready to draw.
//
// Its points are measured from its own first hex, since a canvas loses precision far from 0.

import { centreOf, holds, keyOf, sectorOf } from "./geometry.js";
import { layLanes } from "./lanes.js";
import { SUBSECTOR } from "./look.js";
import { systemOf } from "./systems.js";
import { Territory } from "./territory.js";

export class Tile {
  constructor(answer, isFull) {
    const { x, y, width, height, sectors, subsectors, polities } = answer;
    this.isFull = isFull;
    this.area = { x, y, width, height };
    this.key = keyOf(sectorOf(this.area));
    this.origin = centreOf(this.area);
    this.sector = sectors[0] && { ...sectors[0], width, height };
    this.subsectors = subsectors.map((subsector) => ({
      ...subsector,
      width: SUBSECTOR.columns,
      height: SUBSECTOR.rows,
    }));
    this.stars = answer.starports.flatMap((ports, row) =>
      [...ports].flatMap((port, column) => {
        const hex = { x: x + column, y: y + row };
        return port === "." ? [] : [{ port, at: this.at(hex) }];
      }),
    );
    const capitals = new Set(polities.map(({ capital }) => capital?.address));
    this.territories = polities.map((polity) => new Territory(polity, this));
    this.systems = new Map(
      [...answer.worlds, ...answer.unsurveyed].map((world) => [
        keyOf(world),
        systemOf(world, this.at(world), polities, capitals.has(world.address)),
      ]),
    );
    this.lanes = layLanes(answer, this);
  }

  /** The centre of a hex, from the tile's origin. */
  at(hex) {
    const { x, y } = centreOf(hex);
    return { x: x - this.origin.x, y: y - this.origin.y };
  }

  /** A box of the plane, from the tile's origin. */
  local({ left, top, right, bottom }) {
    const { x, y } = this.origin;
    return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
  }

  subsectorOf(hex) {
    return this.subsectors.find((subsector) => holds(subsector, hex));
  }
}
