/** How a ship looks. She is drawn about her middle, to scale. */

/** @import {Harm, Sighting, Wind} from "#types/skirmish" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {Child} from "../../lib/dom.js" */
import { toward } from "../../chart/geometry.js";
import { drawShip, hullPath, MAX_GUNS_DRAWN, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";
import { downwind, FOOT } from "../compass.js";

const DRAWN_LENGTH = STERN - STEM;
/** @param {number} y @param {number} spread its share of the main yard */
const mastAt = (y, spread) => ({ y, spread });
/** The masts of each rig, by the least length of ship that carries it. */
const RIGS = [
  { from: 56, masts: [mastAt(2, 0.9), mastAt(29, 1), mastAt(54, 0.72)] },
  { from: 36, masts: [mastAt(7, 0.92), mastAt(40, 1)] },
  { from: 0, masts: [mastAt(20, 1)] },
];
/** @type {Harm[]} */
const MAST_FELLING_HARMS = ["disabled", "dying", "dead"];
const BOXES = 7;
/** Her guns are a secret, so every ship shows a port for so many feet. */
const FEET_PER_PORT = 10;

/** @typedef {Pick<Sighting, "length" | "beam">} Size */
/** @typedef {Omit<Sighting, "id" | "name" | "side" | "post" | "pose">} Appearance */

/** The size at which to draw a ship whose own is not known, as at a last-seen mark. */
export const UNKNOWN_SIZE = { length: 50, beam: 15 };

/** @param {Size} size */
function halfBeam({ length, beam }) {
  return ((beam / length) * DRAWN_LENGTH) / 2;
}

/** @param {Size} size */
function toScale({ length }) {
  return `scale(${(length * FOOT) / DRAWN_LENGTH}) translate(0 ${-(STEM + STERN) / 2})`;
}

/** Draw the bare outline of a hull. @param {Size} size */
export function hullOutline(size) {
  return h("path.outline", { d: hullPath(halfBeam(size)), transform: toScale(size) });
}

/** Draw a ship with her masts, sails and damage, as if she pointed north.
 * @param {Appearance} ship @param {number} side @param {number} angle @param {Wind} wind
 * @returns {Child} */
export function shipDrawing(ship, side, angle, wind) {
  const ports = ship.oared ? 0 : Math.min(MAX_GUNS_DRAWN, Math.floor(ship.length / FEET_PER_PORT));
  const isStill = Boolean(ship.standing || ship.anchored || ship.aground);
  const looks = {
    halfBeam: halfBeam(ship),
    masts: ship.oared ? [] : masts(ship),
    guns: { ports, port: ports, starboard: ports },
    scarred: ship.damage.hull.length / BOXES,
    jib: !ship.oared && !isStill && !ship.damage.rigging.some((harm) => harm !== "hurt"),
    slack: isStill || wind.strength === "calm",
    oars: ship.oared,
  };
  return h("g", { transform: toScale(ship) }, drawShip(looks, side, downwind(wind) - angle));
}

/** Return her masts. They fall from the bow aft, and the last only when her rigging is dead.
 * @param {Appearance} ship */
function masts({ length, damage: { rigging } }) {
  const stepped = RIGS.find(({ from }) => length >= from)?.masts ?? [];
  const worst = MAST_FELLING_HARMS.findLastIndex((harm) => rigging.includes(harm)) + 1;
  const fallen =
    worst === MAST_FELLING_HARMS.length ? stepped.length : Math.min(worst, stepped.length - 1);
  return stepped.map((mast, index) => ({ ...mast, fallen: index < fallen }));
}

/** Return the boxes that cover a hull, for labels to keep clear of.
 * @param {{at: ChartPose, length: number, beam: number}} ship @returns {Rect[]} */
export function hullBoxes({ at, length, beam }) {
  const side = beam * FOOT;
  return [-0.36, 0, 0.36].map((ahead) => {
    const { x, y } = toward(at, at.angle, ahead * length * FOOT);
    return { x: x - side / 2, y: y - side / 2, width: side, height: side };
  });
}
