/** A ship and a chart, in words. */

/** @import {Account, Leg, Ship, Square} from "./types.js" */
import { bearing } from "../chart/geometry.js";
import { counted, listed } from "../words.js";
import { centre, distance, isLand, reckoned, STEPS, seenFrom, within } from "./squares.js";

const HORIZON = 4;

/** @type {Record<string, string>} */
const BERTHS = { anchored: "at anchor", docked: "docked", beached: "beached" };

/** @param {Square} from @param {Square} to */
function direction(from, to) {
  return Object.keys(STEPS)[Math.round(bearing(centre(from), centre(to)) / 45) % 8];
}

/** `3 squares north-east`. @param {Square} from @param {Square} to */
export function whereFrom(from, to) {
  const far = distance(from, to);
  return far ? `${counted(far, "square")} ${direction(from, to)}` : "here";
}

/** @param {Leg} leg @param {Account} account */
function legInWords({ direction: way, squares, days = 0, toward, chase = "" }, { sails }) {
  if (toward) return `for ${reckoned(toward)}, by sight`;
  if (sails[chase]) return `after ${sails[chase].name ?? `the ${sails[chase].craft}`}`;
  return `${way ?? "wait"} for ${squares ? counted(squares, "square") : counted(days, "day")}`;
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
    ship.party && "party ashore",
    ship.half_square && `half a square ${ship.half_square}`,
  ].filter(Boolean);
}

/** @param {Ship} ship */
export function landInSight(ship) {
  const land = within(ship.square, HORIZON).filter((square) => isLand(seenFrom(ship, square)));
  const nearest = Object.keys(STEPS).flatMap((way) => {
    const ranges = land.filter((square) => direction(ship.square, square) === way);
    const far = Math.min(...ranges.map((square) => distance(ship.square, square) || HORIZON + 1));
    return far <= HORIZON ? [`${way} at ${far}`] : [];
  });
  const inshore = isLand(seenFrom(ship, ship.square)) ? "She lies on a coast. " : "";
  return (
    inshore +
    (nearest.length
      ? `Land is in sight ${listed(nearest)}.`
      : inshore
        ? ""
        : "No land is in sight.")
  );
}
