/** Ships and squares, in words. */

/** @import {Leg, Ship, SideKnowledge} from "#types/voyage" */
/** @import {Square, View} from "./types.js" */
import { bearing } from "../chart/geometry.js";
import { pluralize } from "../lib/text.js";
import { centre, DIRECTIONS, distance, formatReckoning } from "./squares.js";

/** @type {Record<string, string>} */
const BERTHS = { anchored: "at anchor", docked: "docked", beached: "beached" };

/** Return how one square lies from another, as in `3 squares north-east`.
 * @param {Square} from @param {Square} to */
export function describeOffset(from, to) {
  const far = distance(from, to);
  const way = DIRECTIONS[Math.round(bearing(centre(from), centre(to)) / 45) % 8];
  return far ? `${pluralize(far, "square")} ${way}` : "here";
}

/** @param {Leg} leg @param {SideKnowledge} knowledge */
function describeLeg({ direction: way, squares, days = 0, toward, chase = "" }, { sails }) {
  if (toward) return `for ${formatReckoning(toward)}, by sight`;
  if (sails[chase]) return `after ${sails[chase].name ?? `the ${sails[chase].craft}`}`;
  return `${way ?? "wait"} for ${squares ? pluralize(squares, "square") : pluralize(days, "day")}`;
}

/** Return a ship's standing course as a sentence.
 * @param {Ship} ship @param {SideKnowledge} knowledge */
export function describeCourse({ course = [] }, knowledge) {
  if (!course.length) return "She has no course.";
  return `Her orders: ${course.map((leg) => describeLeg(leg, knowledge)).join(", then ")}.`;
}

/** Return a ship's damage, berth and other conditions, a few words for each. @param {Ship} ship */
export function conditionsOf(ship) {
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

/** Return a square's name: on the map for those who see it, or else by the side's reckoning.
 * @param {View} view @param {Square} spot */
export function squareName(view, [x, y]) {
  return view.game.truth
    ? `${Math.round(x)},${Math.round(y)}`
    : formatReckoning([Math.round(x), Math.round(y)]);
}
