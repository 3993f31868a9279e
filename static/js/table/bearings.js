/** Where things lie from a ship, in words, for a game's account of its chart. */

/** @import {Point} from "../chart/geometry.js" */
import { bearing } from "../chart/geometry.js";

const POINTS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];
const ABOUT_HER = [
  "ahead",
  "on the starboard bow",
  "on the starboard beam",
  "on the starboard quarter",
  "astern",
  "on the port quarter",
  "on the port beam",
  "on the port bow",
];

/** `6 hexes east of Shannon, on the starboard beam`
 * @param {Point & {angle: number, name: string}} ship @param {Point} place @param {string} range */
export function whereFrom(ship, place, range) {
  const angle = bearing(ship, place);
  return `${range} ${POINTS[eighth(angle)]} of ${ship.name}, ${ABOUT_HER[eighth(angle - ship.angle)]}`;
}

/** @param {number} angle */
function eighth(angle) {
  return Math.round((angle + 720) / 45) % 8;
}

/** @template T @param {T[]} things @param {(thing: T) => number} range */
export function nearestFirst(things, range) {
  return things.toSorted((one, other) => range(one) - range(other));
}

/** `Shannon (Britain): heading north, full sail.`
 * @param {string} subject @param {unknown[]} facts those that are empty are left out */
export function statement(subject, facts) {
  return `${subject}: ${facts.filter(Boolean).join(", ")}.`;
}
