/** How a ship looks. She is drawn about the centre of her hex. */

/** @import {Sighting} from "../types.js" */
import { drawShip, hullPath, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";

/** Her size, her half beam, and where her masts and funnels stand. @type {Record<string, [number, number, number[], number[]]>} */
const BUILDS = {
  corvette: [0.5, 14, [22], []],
  cruiser: [0.54, 15, [8, 44], []],
  destroyer: [0.57, 16, [4, 50], [27]],
  dreadnought: [0.6, 19, [2, 54], [22, 36]],
  "super-dreadnought": [0.63, 22, [0, 58], [17, 29, 41]],
};
/** There is no wind in this game, so her sails are trimmed to look well. */
const BREEZE = 25;
const FOR_ALL_SCARS = 120;

/** @param {string} shipClass */
function toScale(shipClass) {
  return `scale(${BUILDS[shipClass][0]}) translate(0 ${-(STEM + STERN) / 2})`;
}

/** @param {string} [shipClass] */
export function outline(shipClass = "cruiser") {
  return h("path.outline", { d: hullPath(BUILDS[shipClass][1]), transform: toScale(shipClass) });
}

/** @typedef {Pick<Sighting, "destroyed" | "taken" | "shown"> & {silenced?: string[]}} Seen */

/** With a ring that fills her hex, and points her way.
 * @param {Seen} ship @param {string} shipClass @param {number} side */
export function berthed(ship, shipClass, side) {
  return [
    h("circle.berth", { r: 25 }),
    h("path.pointer", { d: "M-10 -23L0 -39L10 -23Q0 -27 -10 -23Z" }),
    shipDrawing(ship, shipClass, side),
  ];
}

/** Only the weapons that she has fired are seen. @param {Seen} ship @param {string} shipClass @param {number} side */
export function shipDrawing(
  { destroyed = [], taken = {}, shown = [], silenced = [] },
  shipClass,
  side,
) {
  const [, halfBeam, masts, funnels] = BUILDS[shipClass];
  const fallen = destroyed.includes("mast");
  const [port, starboard] = ["port", "starboard"].map((mount) =>
    silenced.includes(mount) ? 0 : shown.filter((weapon) => weapon.mount === mount).length,
  );
  const looks = {
    halfBeam,
    masts: masts.map((y) => ({ y, spread: 1, fallen })),
    guns: { ports: Math.max(port, starboard), port, starboard },
    scarred: Object.values(taken).reduce((sum, each) => sum + each, 0) / FOR_ALL_SCARS,
    jib: !fallen,
    slack: false,
  };
  return h(
    "g",
    { transform: toScale(shipClass) },
    !destroyed.includes("rudder") && h("path.blade", { d: `M0 ${STERN}v9` }),
    drawShip(looks, side, BREEZE),
    funnels.map((cy) => h("circle.funnel", { cy, r: 5 })),
  );
}
