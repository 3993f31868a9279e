/** Ships, their orders and their damage, in words. */

/** @import {AnchorOrder, Attitude, Charge, Hits, Intent, Ship} from "#types/wsim" */
/** @import {View} from "./types.js" */
import { hexLabel } from "../chart/hex/grid.js";
import { audienceName } from "../game/seats.js";
import { joinWithAnd, pluralize } from "../lib/text.js";
import { isFighting, shipById } from "./ships.js";

/** @type {Record<Attitude, string>} */
export const ATTITUDES = {
  A: "wind on the quarter",
  B: "wind astern",
  C: "wind on the bow",
  D: "head to wind",
};

/** @type {Record<AnchorOrder, string>} */
export const ANCHOR_ORDERS = { drop: "Let go", weigh: "Weigh", cut: "Cut the cable" };

export const WITHDRAWING = "She will withdraw unless she closes.";

/** @type {(keyof Hits)[]} */
const PARTS = ["hull", "guns", "crew", "rigging"];

const ANCHORS = {
  dropping: "anchoring",
  down: "at anchor",
  weighing: "weighing anchor",
  aweigh: "weighing anchor",
  cutting: "cutting her cable",
};

/** Return what is out of the ordinary about her, as short phrases.
 * @param {View} view @param {Ship} ship @returns {string[]} */
export function conditions(view, ship) {
  const fouled = (ship.fouled ?? []).map((other) => shipById(view, other).name);
  const grappled = Object.keys(ship.grapples ?? {}).map((other) => shipById(view, other).name);
  return [
    ship.id in view.game.sea.withdrawn && "withdrawn",
    unseenWords(view, ship),
    !isFighting(ship) && ship.standing,
    ship.sail === "full" && "full sail",
    !ship.rigging.some(Boolean) && "dismasted",
    !ship.crew.some(Boolean) && "no crew",
    ship.prisoners && `prize, taken from ${audienceName(view, ship.prisoners.side)}`,
    ship.idle_crew && "held by a guard",
    ship.anchor && ANCHORS[ship.anchor],
    ship.cable_cut && "cable cut",
    ship.parties && "in a melee",
    ship.turns_away &&
      `withdrawing, ${ship.turns_away} of ${view.game.sea.options.withdrawal_turns}`,
    grappled.length > 0 && `grappled to ${joinWithAnd(grappled)}`,
    fouled.length > 0 && `fouled with ${joinWithAnd(fouled)}`,
  ].filter((condition) => typeof condition === "string");
}

/** Return what is left of her hull, crew and rigging, as in `hull 7 of 9`. @param {Ship} ship */
export function squaresLeft(ship) {
  const { hull, crew, rigging, build } = ship;
  return [
    `hull ${outOf([hull], [build.hull])}`,
    `${crewName(ship)} ${outOf(crew, fullCrew(ship))}`,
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
export function fullCrew({ prisoners, idle_crew, build }) {
  return prisoners || idle_crew ? undefined : build.crew;
}

/** Return "7 of 9", or the bare count if there is no whole or the count is above it.
 * @param {number[]} left @param {number[]} [whole] */
export function outOf(left, whole) {
  const sum = (/** @type {number[]} */ sections) => sections.reduce((a, b) => a + b, 0);
  return whole && sum(left) <= sum(whole) ? `${sum(left)} of ${sum(whole)}` : `${sum(left)}`;
}

/** Return who cannot see her, if we know of anyone. @param {View} view @param {Ship} ship */
export function unseenWords(view, ship) {
  const { unseen = {}, hidden = {} } = view.game;
  const blind = Object.keys(unseen).filter((side) => unseen[side].includes(ship.id));
  if (!blind.length) return null;

  const names = joinWithAnd(blind.map((side) => audienceName(view, side)));
  return ship.id in hidden ? `hidden from ${names}` : `unseen by ${names}`;
}

/** Return a sentence for each of a side's ships that is out of sight or has yet to arrive.
 * @param {View} view @param {string} side */
export function absentWords(view, side) {
  const { last_seen = {}, expected = {}, hidden = {} } = view.game;
  const lost = Object.values(last_seen)
    .filter((mark) => mark.side === side)
    .map(({ name, position, turn }) => {
      return `${name} was last seen on turn ${turn}, in hex ${hexLabel(position.bow)}.`;
    });
  const coming = Object.values(expected)
    .filter(({ ship }) => ship.side === side)
    .map(({ ship, turn }) => {
      const how = ship.id in hidden ? ", hidden" : "";
      return `${ship.name} arrives on turn ${turn}, in hex ${hexLabel(ship.position.bow)}${how}.`;
    });
  return [...lost, ...coming];
}

/** Return how far lookouts see, if there is fog. @param {View} view */
export function fogWords(view) {
  const { fog } = view.game;
  return fog ? `Fog: lookouts see ${pluralize(fog, "hex", "hexes")}` : undefined;
}

/** Return what a side's guns hold, as in `round shot` or `empty`. @param {Charge} charge */
export function chargeName({ shot, ready, turns_loading }) {
  if (ready) return `${shot} shot`;
  return turns_loading ? `loading ${shot}` : "empty";
}

/** Return the name of a grapple order, which depends on whether she is already held.
 * @param {Intent} intent @param {Ship} ship @param {string} other */
export function intentName(intent, ship, other) {
  const held = ship.grapples?.[other];
  if (intent === "hold") return held ? "Hold on" : "Let be";
  if (intent === "cut") return held ? "Cut free" : "Fend off";
  return "Grapple";
}

/** Return hits as in `4 hull, 1 gun`, or an empty string if there are none.
 * @param {Hits} hits @param {number} [digits] */
export function hitsInWords(hits, digits = 0) {
  const name = (/** @type {keyof Hits} */ part) =>
    part === "guns" && hits.guns === 1 ? "gun" : part;
  const hit = PARTS.filter((part) => hits[part] > 0);
  return hit.map((part) => `${Number(hits[part].toFixed(digits))} ${name(part)}`).join(", ");
}
