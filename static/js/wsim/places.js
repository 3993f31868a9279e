/** Between points on the chart and what the GM's form calls them. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Hex} from "../chart/hexes.js" */
/** @import {View} from "../table/types.js" */
import { COMPASS, centre, hexLabelled, labelOf, neighbour, SPAN } from "../chart/hexes.js";
import { allShips, battle, hexesOf } from "./fleet.js";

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

/** @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const spot = String(spotAt(point));
  const coming = Object.values(battle(view).expected ?? {}).map(({ ship }) => ship);
  const ship = [...allShips(view), ...coming].find(({ position }) =>
    hexesOf(position).some((hex) => String(hex) === spot),
  );
  return ship ? { piece: "ship", key: ship.id } : null;
}

export const SPOT_NAMES = {
  write: (/** @type {number[]} */ [q, r]) => (Number.isFinite(q + r) ? labelOf([q, r]) : ""),
  read: hexLabelled,
};
