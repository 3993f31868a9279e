/** A ship from above, pointing north. Her stem is at `STEM` on the y axis, her stern at `STERN`. */

import { h } from "../lib/dom.js";
import { flagShape } from "./flags.js";
import { signedAngle } from "./geometry.js";

/**
 * @typedef {{y: number, spread: number, fallen?: boolean}} Mast `spread` is its share of the main
 *   yard.
 * @typedef {object} ShipAppearance How a ship is drawn.
 * @property {number} halfBeam
 * @property {Mast[]} masts They are listed from the bow.
 * @property {{ports: number, port: number, starboard: number}} guns How many gun ports a side has,
 *   and how many guns are drawn on each side.
 * @property {number} scarred How damaged her deck is, from 0 to 1.
 * @property {boolean} jib
 * @property {boolean} slack Whether her sails hang.
 * @property {boolean} [full] Whether she is under full sail.
 * @property {boolean} [oars]
 */

export const [STEM, STERN] = [-22, 73];
export const MAX_GUNS_DRAWN = 9;
const ABACK = 150;
const HOLES = [
  [5, 38],
  [-5, 11],
  [-4, 61],
  [4, -4],
  [-6, 35],
  [6, 21],
];

/** Return the SVG path of a hull, or of a line that is inset from it.
 * @param {number} halfBeam @param {number} [inset] */
export function hullPath(halfBeam, inset = 0) {
  const beam = halfBeam - inset;
  const [stem, stern] = [STEM + inset * 1.7, STERN - inset];
  const bow = `C${beam * 0.75} ${stem + 5} ${beam} ${stem + 20} ${beam} 20`;
  const quarter = `C${beam} 42 ${beam * 0.92} 58 ${beam * 0.7} ${stern}`;
  const back = `C${-beam * 0.92} 58 ${-beam} 42 ${-beam} 20C${-beam} ${stem + 20} ${-beam * 0.75} ${stem + 5} 0 ${stem}`;
  return `M0 ${stem}${bow}${quarter}Q0 ${stern + 3} ${-beam * 0.7} ${stern}${back}Z`;
}

/** Return the drawing of a ship, with her sails trimmed to the wind.
 * @param {ShipAppearance} looks @param {number} side her side's place in the scenario
 * @param {number} wind the angle that it blows toward, from her bow */
export function drawShip(looks, side, wind) {
  const { halfBeam, masts, scarred } = looks;
  const off = signedAngle(wind);
  const trim = Math.abs(off) > ABACK ? { brace: 0, belly: -0.6 } : { brace: off * 0.4, belly: 1 };
  if (looks.slack) trim.belly = 0.25;
  const holes = HOLES.slice(0, Math.round(scarred * HOLES.length));

  return [
    h("path.shadow", { d: hullPath(halfBeam, -2.5) }),
    guns(looks),
    looks.oars && oars(halfBeam),
    h("path.spar", { d: "M0 -16V-35M0 70V80" }),
    h("path.hull", { d: hullPath(halfBeam) }),
    h("path.deck", { d: hullPath(halfBeam, 3.4) }),
    h("path.planks", { d: "M-4 -6V67M0 -14V68M4 -6V67M-8 45H8M-7 8H7" }),
    h("rect.hatch", { x: -3.5, y: 13, width: 7, height: 8 }),
    holes.map(([cx, cy]) => h("circle.scar", { cx, cy, r: 2.3 })),
    looks.jib && h("path.sail", { d: `M0 -35Q${off < 0 ? -11 : 11} -20 0 -8Z` }),
    masts.toReversed().map((mast) => (mast.fallen ? stump(mast.y) : riggedMast(looks, mast, trim))),
    h("path.ensign", { d: flagShape(side), transform: `translate(0 80) rotate(${wind - 90})` }),
  ];
}

/** @param {ShipAppearance} looks @param {Mast} mast @param {{brace: number, belly: number}} trim */
function riggedMast({ halfBeam, full }, { y, spread }, { brace, belly }) {
  const yard = (halfBeam + (full ? 17 : 8)) * spread;
  const sail = (/** @type {number} */ arm, /** @type {number} */ depth) =>
    h("path.sail", {
      d: `M${-arm} 0C${-arm * 0.7} ${-depth} ${arm * 0.7} ${-depth} ${arm} 0Q0 ${-depth * 0.25} ${-arm} 0Z`,
    });

  return h(
    "g.mast",
    { transform: `translate(0 ${y}) rotate(${brace})` },
    full && sail(yard, 25 * belly),
    sail(full ? yard * 0.72 : yard, 16 * belly),
    h("path.spar", { d: `M${-yard - 1.5} 0H${yard + 1.5}` }),
    h("circle.top", { r: 2.2 }),
  );
}

/** @param {number} y */
function stump(y) {
  return h(
    "g.stump",
    { transform: `translate(0 ${y})` },
    h("path.spar", { d: "M0 0L15 7M9 10L15 2" }),
    h("circle.top", { r: 2.4 }),
  );
}

/** @param {ShipAppearance} looks */
function guns({ halfBeam, guns: { ports, port, starboard } }) {
  const row = (/** @type {number} */ length, /** @type {number} */ muzzle) =>
    Array.from({ length }, (_, index) => `M0 ${2 + ((index + 0.5) * 48) / ports}H${muzzle}`);
  return h("path.guns", {
    d: [...row(port, -halfBeam - 3), ...row(starboard, halfBeam + 3)].join(""),
  });
}

/** @param {number} halfBeam */
function oars(halfBeam) {
  const blade = halfBeam + 15;
  const pairs = [4, 14, 24, 34, 44, 54].map(
    (y) => `M${-blade} ${y + 7}L0 ${y - 4}L${blade} ${y + 7}`,
  );
  return h("path.oars", { d: pairs.join("") });
}
