/** What the chart shows, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { bearing } from "../chart/geometry.js";
import { COMPASS, distance } from "../chart/hexes.js";
import { h } from "../dom.js";
import { audienceName } from "../table/people.js";
import { counted, listed } from "../words.js";
import { absentWords, fogWords, unseenWords } from "./cover.js";
import { allShips, amidships, battle, hexesOf, poseOf, shipById } from "./fleet.js";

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

/** @param {View} view @param {Ship | undefined} from the ship that bearings are taken from */
export function account(view, from) {
  const lines = allShips(view).map((ship) => {
    const { hex, attitude } = battle(view).particulars[ship.id];
    const facts = [
      from &&
        ship !== from &&
        `${counted(range(from, ship), "hex", "hexes")} ${direction(from, ship)} of ${from.name}`,
      `bow in hex ${hex}`,
      `heading ${COMPASS[ship.position.heading]}`,
      ATTITUDES[attitude],
      ...conditions(view, ship),
    ];
    return h(
      "li",
      { key: ship.id },
      `${ship.name} (${audienceName(view, ship.side)}): ${facts.filter(Boolean).join(", ")}.`,
    );
  });
  const weather = [battle(view).weather.text, fogWords(view)].filter(Boolean).join(". ");
  const absent = view.sides.flatMap(({ id }) => absentWords(view, id));
  return h(
    "ul.account",
    null,
    h("li", null, `${weather}.`),
    lines,
    absent.map((words) => h("li", null, words)),
  );
}

/** @param {Ship} from @param {Ship} to */
function range(from, to) {
  return Math.min(
    ...hexesOf(from.position).flatMap((ours) =>
      hexesOf(to.position).map((theirs) => distance(ours, theirs)),
    ),
  );
}

/** @param {Ship} from @param {Ship} to */
function direction(from, to) {
  const angle = bearing(amidships(poseOf(from.position)), amidships(poseOf(to.position)));
  return POINTS[Math.round(angle / 45) % POINTS.length];
}
