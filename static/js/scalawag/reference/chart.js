/** A ship among hexes. It draws what it is given, and holds no rule. */

/** @import {Figure, Wash} from "../../chart/hex/figure.js" */
/** @import {Hex, Region} from "../../chart/hex/grid.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath, svgTransform } from "../../chart/geometry.js";
import { coast } from "../../chart/hex/coast.js";
import { hexFigure, wash } from "../../chart/hex/figure.js";
import { centre, hexesIn } from "../../chart/hex/grid.js";
import { drawShip, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";

/**
 * @typedef {{hex: Hex, heading: number}} Pose
 * @typedef {{rocks: Region, islands: Region, supply: Region}} Board
 */

/**
 * @typedef {object} Fleet
 * @property {Pose} ship
 * @property {Pose} [target]
 * @property {Board} [board]
 * @property {Pose[]} [track]
 * @property {Wash[]} [arcs] as they lie when she heads north
 */

/** @typedef {Figure & Fleet} Chart */

const LOOKS = {
  halfBeam: 17,
  masts: [{ y: 22, spread: 1 }],
  guns: { ports: 3, port: 3, starboard: 3 },
  scarred: 0,
  jib: false,
  slack: false,
};
/** The shared drawing is two hexes long. */
const INTO_ONE_HEX = `scale(0.55) translate(0 ${-(STEM + STERN) / 2})`;

/** @param {Chart} scene @param {(hex: Hex) => string} [label] for every hex */
export function chart(scene, label) {
  const { ship, target, board, track = [], arcs = [] } = scene;
  return hexFigure(scene, {
    label,
    under: [board && terrain(board), h("g", { transform: lying(ship) }, arcs.map(wash))],
    over: [track.length > 1 && wake(track), afloat(ship, 0), target && afloat(target, 1)],
  });
}

/** @param {Board} board */
function terrain({ rocks, islands, supply }) {
  const ring = (/** @type {Hex} */ hex) =>
    h("circle.depot", { cx: centre(hex).x, cy: centre(hex).y, r: 16 });
  return [coast([...islands, ...supply], rocks), hexesIn(supply).map(ring)];
}

/** @param {Pose[]} track */
function wake(track) {
  const points = track.map(({ hex }) => centre(hex));
  return h(
    "g.ghost.planned",
    null,
    h("path.track", { d: linePath(points) }),
    h("circle.outline", { cx: points[0].x, cy: points[0].y, r: 9 }),
  );
}

/** @param {Pose} pose */
function lying({ hex, heading }) {
  return svgTransform(centre(hex), heading * 60);
}

/** @param {Pose} pose @param {number} side */
function afloat(pose, side) {
  const transform = `${lying(pose)} ${INTO_ONE_HEX}`;
  return h("g.ship", { transform, class: sideClass(side) }, drawShip(LOOKS, side, 0));
}
