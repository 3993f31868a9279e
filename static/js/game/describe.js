/** Helpers for a game's `describeChart`, which puts the chart in words. */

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
const RELATIVE_BEARINGS = [
  "ahead",
  "on the starboard bow",
  "on the starboard beam",
  "on the starboard quarter",
  "astern",
  "on the port quarter",
  "on the port beam",
  "on the port bow",
];

/** Return where a place lies from a ship, as in `6 hexes east of Shannon, on the starboard beam`.
 * @param {Point & {angle: number, name: string}} ship @param {Point} place @param {string} range */
export function describePosition(ship, place, range) {
  const angle = bearing(ship, place);
  return `${range} ${POINTS[octant(angle)]} of ${ship.name}, ${RELATIVE_BEARINGS[octant(angle - ship.angle)]}`;
}

/** @param {number} angle */
function octant(angle) {
  return Math.round((angle + 720) / 45) % 8;
}

/** Return the things sorted by range.
 * @template T @param {T[]} things @param {(thing: T) => number} range */
export function nearestFirst(things, range) {
  return things.toSorted((one, other) => range(one) - range(other));
}

/** Return facts as a sentence, as in `Shannon (Britain): heading north, full sail.`
 * @param {string} subject @param {unknown[]} facts those that are empty are left out */
export function factSentence(subject, facts) {
  return `${subject}: ${facts.filter(Boolean).join(", ")}.`;
}
