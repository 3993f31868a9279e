/** Ships and squares, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Account, Leg, Ship, Square} from "./types.js" */
import { bearing } from "../chart/geometry.js";
import { pluralize } from "../lib/text.js";
import { voyage } from "./fleet.js";
import { centre, distance, reckoned, STEPS } from "./squares.js";

/** @type {Record<string, string>} */
const BERTHS = { anchored: "at anchor", docked: "docked", beached: "beached" };

/** `3 squares north-east`. @param {Square} from @param {Square} to */
export function whereFrom(from, to) {
  const far = distance(from, to);
  const way = Object.keys(STEPS)[Math.round(bearing(centre(from), centre(to)) / 45) % 8];
  return far ? `${pluralize(far, "square")} ${way}` : "here";
}

/** @param {Leg} leg @param {Account} account */
function legInWords({ direction: way, squares, days = 0, toward, chase = "" }, { sails }) {
  if (toward) return `for ${reckoned(toward)}, by sight`;
  if (sails[chase]) return `after ${sails[chase].name ?? `the ${sails[chase].craft}`}`;
  return `${way ?? "wait"} for ${squares ? pluralize(squares, "square") : pluralize(days, "day")}`;
}

/** @param {Ship} ship @param {Account} account */
export function standingOrders({ course = [] }, account) {
  if (!course.length) return "She has no course.";
  return `Her orders: ${course.map((leg) => legInWords(leg, account)).join(", then ")}.`;
}

/** @param {Ship} ship */
export function conditions(ship) {
  const { lost, crippled, damage, berth = "" } = ship;
  if (lost) return ["lost"];
  return [
    crippled ? "crippled" : damage && "battered",
    damage && `seaworthiness −${damage}`,
    BERTHS[berth],
    ship.seaward && `on the ${ship.seaward} side of a neck`,
    ship.by_night && "sailing by night",
    ship.party && "party ashore",
    ship.half_square && `half a square ${ship.half_square}`,
  ].flatMap((condition) => (condition ? String(condition) : []));
}

/** On the map, for those who see it, and otherwise by the side's reckoning.
 * @param {View} view @param {Square} spot */
export function squareName(view, [x, y]) {
  return voyage(view).truth
    ? `${Math.round(x)},${Math.round(y)}`
    : reckoned([Math.round(x), Math.round(y)]);
}
