/** A ship's state, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { audienceName } from "../game/seats.js";
import { joinWithAnd } from "../lib/text.js";
import { unseenWords } from "./cover.js";
import { battle, shipById } from "./fleet.js";

/** @type {Record<string, string>} */
export const ATTITUDES = {
  A: "wind on the quarter",
  B: "wind astern",
  C: "wind on the bow",
  D: "head to wind",
};

const ANCHORS = {
  dropping: "anchoring",
  down: "at anchor",
  weighing: "weighing anchor",
  aweigh: "weighing anchor",
  cutting: "cutting her cable",
};

/** What is out of the ordinary about her. @param {View} view @param {Ship} ship @returns {string[]} */
export function conditions(view, ship) {
  const fouled = (ship.fouled ?? []).map((other) => shipById(view, other).name);
  const grappled = Object.keys(ship.grapples ?? {}).map((other) => shipById(view, other).name);
  return [
    ship.id in battle(view).sea.withdrawn && "withdrawn",
    unseenWords(view, ship),
    ship.standing !== "fighting" && ship.standing,
    ship.sail === "full" && "full sail",
    !ship.rigging.some(Boolean) && "dismasted",
    !ship.crew.some(Boolean) && "no crew",
    ship.prisoners && `prize, taken from ${audienceName(view, ship.prisoners.side)}`,
    ship.idle_crew && "held by a guard",
    ship.anchor && ANCHORS[ship.anchor],
    ship.cable_cut && "cable cut",
    ship.parties && "in a melee",
    ship.turns_away &&
      `withdrawing, ${ship.turns_away} of ${battle(view).sea.options.withdrawal_turns}`,
    grappled.length > 0 && `grappled to ${joinWithAnd(grappled)}`,
    fouled.length > 0 && `fouled with ${joinWithAnd(fouled)}`,
  ].filter((condition) => typeof condition === "string");
}

/** @param {Ship} ship */
export function squaresLeft(ship) {
  const { hull, crew, rigging, build } = ship;
  return [
    `hull ${outOf([hull], [build.hull])}`,
    `${crewName(ship)} ${outOf(crew, complement(ship))}`,
    `rigging ${outOf(rigging, build.rigging)}`,
  ];
}

/** Return what the men who work or hold her are called. @param {Ship} ship */
export function crewName({ prisoners, idle_crew }) {
  if (prisoners) return "prize crew";
  return idle_crew ? "guard" : "crew";
}

/** Return the full sections of her crew. Men from another ship who hold her have none.
 * @param {Ship} ship */
export function complement({ prisoners, idle_crew, build }) {
  return prisoners || idle_crew ? undefined : build.crew;
}

/** Return "7 of 9", or the bare count if there is no whole or the count is above it.
 * @param {number[]} left @param {number[]} [whole] */
export function outOf(left, whole) {
  const sum = (/** @type {number[]} */ sections) => sections.reduce((a, b) => a + b, 0);
  return whole && sum(left) <= sum(whole) ? `${sum(left)} of ${sum(whole)}` : `${sum(left)}`;
}
