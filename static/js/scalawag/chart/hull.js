/** Draws a ship about the centre of her hex. */

/** @import {ShipClass, Sighting} from "#types/scalawag" */
import { drawShip, hullPath, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";
import { damageTaken } from "../ships.js";

/** For each class: her scale, her half beam, and where her masts and funnels stand.
 * @type {Record<ShipClass, [number, number, number[], number[]]>} */
const BUILDS = {
  corvette: [0.5, 14, [22], []],
  cruiser: [0.54, 15, [8, 44], []],
  destroyer: [0.57, 16, [4, 50], [27]],
  dreadnought: [0.6, 19, [2, 54], [22, 36]],
  "super-dreadnought": [0.63, 22, [0, 58], [17, 29, 41]],
};
/** There is no wind in this game, so her sails are trimmed to look well. */
const BREEZE = 25;
const DAMAGE_FOR_ALL_SCARS = 120;

/** Return the transform that fits the shared drawing of a ship into one hex.
 * @param {ShipClass} shipClass */
function hullTransform(shipClass) {
  return `scale(${BUILDS[shipClass][0]}) translate(0 ${-(STEM + STERN) / 2})`;
}

/** Draw the outline of a hull. @param {ShipClass} [shipClass] */
export function hullOutline(shipClass = "cruiser") {
  return h("path.outline", {
    d: hullPath(BUILDS[shipClass][1]),
    transform: hullTransform(shipClass),
  });
}

/** @typedef {Pick<Sighting, "destroyed" | "taken" | "shown"> & {silenced?: string[]}} Seen */

/** Draw a ship in a ring that fills her hex and points her way.
 * @param {Seen} ship @param {ShipClass} shipClass @param {number} side */
export function shipCounter(ship, shipClass, side) {
  return [
    h("circle.berth", { r: 25 }),
    h("path.pointer", { d: "M-10 -23L0 -39L10 -23Q0 -27 -10 -23Z" }),
    shipDrawing(ship, shipClass, side),
  ];
}

/** Draw a ship with her damage. Only the weapons that she has fired are shown.
 * @param {Seen} ship @param {ShipClass} shipClass @param {number} side */
function shipDrawing(ship, shipClass, side) {
  const { destroyed = [], shown = [], silenced = [] } = ship;
  const [, halfBeam, masts, funnels] = BUILDS[shipClass];
  const fallen = destroyed.includes("mast");
  const [port, starboard] = ["port", "starboard"].map((mount) =>
    silenced.includes(mount) ? 0 : shown.filter((weapon) => weapon.mount === mount).length,
  );
  const looks = {
    halfBeam,
    masts: masts.map((y) => ({ y, spread: 1, fallen })),
    guns: { ports: Math.max(port, starboard), port, starboard },
    scarred: damageTaken(ship) / DAMAGE_FOR_ALL_SCARS,
    jib: !fallen,
    slack: false,
  };
  return h(
    "g",
    { transform: hullTransform(shipClass) },
    !destroyed.includes("rudder") && h("path.blade", { d: `M0 ${STERN}v9` }),
    drawShip(looks, side, BREEZE),
    funnels.map((cy) => h("circle.funnel", { cy, r: 5 })),
  );
}
