/** How a ship looks. She is drawn about her middle, to scale. */

/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Lie} from "../compass.js" */
/** @import {Sighting, Wind} from "../types.js" */
import { toward } from "../../chart/geometry.js";
import { drawShip, hullPath, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";
import { downwind, FOOT } from "../compass.js";

const DRAWN_LENGTH = STERN - STEM;
/** By the least length that carries them. */
const RIGS = [
  {
    from: 56,
    masts: [
      { y: 2, spread: 0.9 },
      { y: 29, spread: 1 },
      { y: 54, spread: 0.72 },
    ],
  },
  {
    from: 36,
    masts: [
      { y: 7, spread: 0.92 },
      { y: 40, spread: 1 },
    ],
  },
  { from: 0, masts: [{ y: 20, spread: 1 }] },
];
const FELLING = ["disabled", "dying", "dead"];
const BOXES = 7;
/** Her guns are a secret, so every ship shows a port for so many feet. */
const FEET_PER_PORT = 10;

/** @typedef {Pick<Sighting, "length" | "beam">} Size */

/** @param {Size} size */
function halfBeam({ length, beam }) {
  return ((beam / length) * DRAWN_LENGTH) / 2;
}

/** @param {Size} size */
function toScale({ length }) {
  return `scale(${(length * FOOT) / DRAWN_LENGTH}) translate(0 ${-(STEM + STERN) / 2})`;
}

/** @param {Size} size */
export function outline(size) {
  return h("path.outline", { d: hullPath(halfBeam(size)), transform: toScale(size) });
}

/** @param {Sighting} ship @param {number} side @param {number} angle @param {Wind} wind @returns {Child} */
export function shipDrawing(ship, side, angle, wind) {
  const ports = ship.oared ? 0 : Math.min(9, Math.floor(ship.length / FEET_PER_PORT));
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

/** They fall from the bow aft, and the last only when her rigging is dead. @param {Sighting} ship */
function masts({ length, damage: { rigging } }) {
  const stepped = RIGS.find(({ from }) => length >= from)?.masts ?? [];
  const worst = FELLING.findLastIndex((harm) => rigging.includes(harm)) + 1;
  const fallen = worst === FELLING.length ? stepped.length : Math.min(worst, stepped.length - 1);
  return stepped.map((mast, index) => ({ ...mast, fallen: index < fallen }));
}

/** What lettering should keep clear of. @param {{lie: Lie, length: number, beam: number}} ship @returns {Rect[]} */
export function hullBoxes({ lie, length, beam }) {
  const side = beam * FOOT;
  return [-0.36, 0, 0.36].map((ahead) => {
    const { x, y } = toward(lie, lie.angle, ahead * length * FOOT);
    return { x: x - side / 2, y: y - side / 2, width: side, height: side };
  });
}
