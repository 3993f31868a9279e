/** How a ship looks. She is drawn about the centre of her bow's hex. */

/** @import {Build, Position, Ship} from "#types/wsim" */
/** @import {View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { drawShip, MAX_GUNS_DRAWN, hullPath as outline } from "../../chart/ship.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { BROADSIDES, batteriesOf, isFighting } from "../ships.js";
import { placedAt } from "./poses.js";

/** Half the width of a hull, by the ship's class. */
const HALF_BEAM = [0, 16.5, 15, 12.5, 13, 11];
/** From the bow: where each mast is stepped, its share of the main yard, and when it falls. */
const MASTS = [
  { y: 2, spread: 0.9, fallsAt: 1 },
  { y: 29, spread: 1, fallsAt: 3 },
  { y: 54, spread: 0.72, fallsAt: 2 },
];

/** Return the SVG path of a hull. @param {Pick<Build, "ship_class">} build */
export function hullPath({ ship_class }) {
  return outline(HALF_BEAM[ship_class]);
}

/** Draw a ship with her sails, guns and damage.
 * @param {Ship} ship @param {number} side her side's place in the scenario
 * @param {number} wind the angle that it blows toward, from her bow @param {boolean} calm */
export function shipDrawing(ship, side, wind, calm) {
  const yielded = !isFighting(ship);
  const looks = {
    halfBeam: HALF_BEAM[ship.build.ship_class],
    masts: MASTS.map((mast) => ({ ...mast, fallen: !mastStands(ship, mast.fallsAt) })),
    guns: gunsDrawn(ship),
    scarred: 1 - ship.hull / ship.build.hull,
    jib: Boolean(ship.rigging.at(-1)) && !yielded,
    slack: calm || yielded || ship.anchor === "down",
    full: ship.sail === "full",
  };
  return drawShip(looks, side, wind);
}

/** Return whether a mast still stands. The last one goes with the last section of rigging.
 * @param {Ship} ship @param {number} fallsAt */
function mastStands({ rigging }, fallsAt) {
  const lost = rigging.filter((squares) => squares === 0).length;
  return lost < rigging.length && (fallsAt === MASTS.length || lost < fallsAt);
}

/** @param {Ship} ship */
function gunsDrawn(ship) {
  const mounted = ship.build.guns + ship.build.carronades;
  const ports = Math.min(MAX_GUNS_DRAWN, mounted);
  const [port, starboard] = BROADSIDES.map((side) => batteriesOf(ship)[side]).map(
    (battery) => Math.ceil(((battery.guns + battery.carronades) / mounted) * ports) || 0,
  );
  return { ports, port, starboard };
}

/** Return the class that gives a drawing her side's colour.
 * @param {View} view @param {{side: string}} ship */
export function colourOf(view, { side }) {
  return sideClass(sideIndex(view, side));
}

/** Return the outline of a ship and her bowsprit, for a place where she is not.
 * @param {Build} build @param {Position} position */
export function hullOutline(build, position) {
  return h("path.outline", { d: `${hullPath(build)}M0 -22V-33`, transform: placedAt(position) });
}
