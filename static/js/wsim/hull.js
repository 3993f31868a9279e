/** How a ship looks. She is drawn about the centre of her bow's hex. */

/** @import {Build, Ship} from "./types.js" */
import { drawShip, MAX_GUNS_DRAWN, hullPath as outline } from "../chart/ship.js";

/** By class. */
const HALF_BEAM = [0, 16.5, 15, 12.5, 13, 11];
/** From the bow: where each mast is stepped, its share of the main yard, and when it falls. */
const MASTS = [
  { y: 2, spread: 0.9, fallsAt: 1 },
  { y: 29, spread: 1, fallsAt: 3 },
  { y: 54, spread: 0.72, fallsAt: 2 },
];

/** @param {Pick<Build, "ship_class">} build */
export function hullPath({ ship_class }) {
  return outline(HALF_BEAM[ship_class]);
}

/**
 * @param {Ship} ship @param {number} side her side's place in the scenario
 * @param {number} wind the angle that it blows toward, from her bow @param {boolean} calm
 */
export function shipDrawing(ship, side, wind, calm) {
  const yielded = ship.standing !== "fighting";
  const looks = {
    halfBeam: HALF_BEAM[ship.build.ship_class],
    masts: MASTS.map((mast) => ({ ...mast, fallen: !stands(ship, mast.fallsAt) })),
    guns: guns(ship),
    scarred: 1 - ship.hull / ship.build.hull,
    jib: Boolean(ship.rigging.at(-1)) && !yielded,
    slack: calm || yielded || ship.anchor === "down",
    full: ship.sail === "full",
  };
  return drawShip(looks, side, wind);
}

/** The last mast goes with the last section. @param {Ship} ship @param {number} fallsAt */
function stands({ rigging }, fallsAt) {
  const lost = rigging.filter((squares) => squares === 0).length;
  return lost < rigging.length && (fallsAt === MASTS.length || lost < fallsAt);
}

/** @param {Ship} ship */
function guns({ build, batteries }) {
  const mounted = build.guns + build.carronades;
  const ports = Math.min(MAX_GUNS_DRAWN, mounted);
  const [port, starboard] = [batteries.port, batteries.starboard].map(
    (battery) => Math.ceil(((battery.guns + battery.carronades) / mounted) * ports) || 0,
  );
  return { ports, port, starboard };
}
