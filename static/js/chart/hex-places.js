/** Between points on a chart of hexes and what the GM's form calls them. */

/** @import {Point} from "./geometry.js" */
/** @import {Hex} from "./hexes.js" */
import { COMPASS, centre, hexLabelled, labelOf, neighbour, SPAN } from "./hexes.js";

/** The hex that holds a point. @param {Point} point @returns {Hex} */
export function spotAt({ x, y }) {
  const q = Math.round(x / centre([1, 0]).x);
  /** @type {Hex} */
  const guess = [q, Math.round(y / SPAN - q / 2)];
  const off = (/** @type {Hex} */ hex) => Math.hypot(centre(hex).x - x, centre(hex).y - y);
  const near = [guess, ...COMPASS.map((_, heading) => neighbour(guess, heading))];
  return near.reduce((best, hex) => (off(hex) < off(best) ? hex : best));
}

/** @param {number[]} spot */
export function pointOf([q, r]) {
  return centre([q, r]);
}

export const SPOT_NAMES = {
  write: (/** @type {number[]} */ [q, r]) => (Number.isFinite(q + r) ? labelOf([q, r]) : ""),
  read: hexLabelled,
};
