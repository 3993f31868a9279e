/** A ship's state, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { audienceName } from "../table/people.js";
import { listed } from "../words.js";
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
    ship.anchor && ANCHORS[ship.anchor],
    ship.cable_cut && "cable cut",
    ship.parties && "in a melee",
    ship.turns_away &&
      `withdrawing, ${ship.turns_away} of ${battle(view).sea.options.withdrawal_turns}`,
    grappled.length > 0 && `grappled to ${listed(grappled)}`,
    fouled.length > 0 && `fouled with ${listed(fouled)}`,
  ].filter((condition) => typeof condition === "string");
}

/** @param {Ship} ship */
export function squaresLeft({ hull, crew, rigging, build }) {
  const left = (/** @type {number[]} */ now, /** @type {number[]} */ whole) =>
    [now, whole].map((sections) => sections.reduce((a, b) => a + b, 0)).join(" of ");
  return [
    `hull ${hull} of ${build.hull}`,
    `crew ${left(crew, build.crew)}`,
    `rigging ${left(rigging, build.rigging)}`,
  ];
}
