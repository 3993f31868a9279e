/** A plan and a ship, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Deed, Leg, Odds, Plan, Ship, Shot, Sighting, Stage} from "./types.js" */
import { audienceName } from "../game/seats.js";
import { sumTerms, withSign } from "../game/ship-sheet.js";
import { h } from "../lib/dom.js";
import { joinWithAnd, percent, pluralize } from "../lib/text.js";
import { inFeet } from "./compass.js";
import { nameOf, skirmish } from "./fleet.js";

/** @type {Record<Deed, string>} */
const DEEDS = {
  grapple: "Grapple",
  cut: "Cut free of",
  refloat: "Refloat",
  anchor: "Drop anchor",
  weigh: "Weigh anchor",
  strike: "Strike her colours",
};

/** @param {View} view @param {Pick<Leg, "deed" | "target">} leg */
export function deedName(view, { deed = "anchor", target }) {
  return target ? `${DEEDS[deed]} ${nameOf(view, target)}` : DEEDS[deed];
}

/** @param {Stage} stage */
export function legCost({ feet = 0, penalty }) {
  return penalty ? `${inFeet(feet)} at −${penalty}%` : inFeet(feet);
}

/** The turns and the feet that she has not used, if any. @param {Plan} plan */
export function whatIsLeft({ offers, rest }) {
  const feet = offers.feet - (rest?.feet ?? 0);
  return [
    ...(offers.turns ? [pluralize(offers.turns, "turn")] : []),
    ...(feet >= 0.1 ? [inFeet(feet)] : []),
  ];
}

/** An enemy's Defense is her secret, so it is a range. @param {Shot} shot */
export function chanceToHit({ chances: [least, most] }) {
  return least === most ? percent(most) : `${Math.round(least * 100)}–${percent(most)}`;
}

/** A check, term by term. @param {Odds["bonus"]} bonus @param {string | number} against */
export function working(bonus, against) {
  const total = h(
    "span.term.total",
    null,
    h("b", null, `d20 ${withSign(bonus.total)}`),
    ` against ${against}`,
  );
  return h("div.odds", null, h("p", null, sumTerms(bonus), total));
}

/** @param {Ship} ship */
export function holdingWords({ name, holding }) {
  return `${name} holds her course, for ${pluralize(holding?.rounds ?? 0, "more round")} at most.`;
}

/** The worst harm to her hull, and to her rigging. @param {Sighting} ship */
export function harms({ damage }) {
  return Object.entries(damage).flatMap(([part, boxes]) =>
    boxes.length ? `${part} ${boxes.at(-1)}` : [],
  );
}

/** What is out of the ordinary about her. @param {View} view @param {Sighting} ship @returns {string[]} */
export function conditions(view, ship) {
  const { plights, ours, figures } = skirmish(view);
  const [{ casualties, leak } = {}, known] = [plights[ship.id], ours[ship.id]];
  const grappled = (ship.grappled ?? []).map((other) => nameOf(view, other));
  const whileFighting = [
    ship.in_irons && "in irons",
    ship.aground && "aground",
    ship.anchored && "at anchor",
    grappled.length > 0 && `grappled to ${joinWithAnd(grappled)}`,
    leak && `${leak} leak`,
    known?.arrives && `arrives in round ${known.arrives}`,
    known?.carries_tack && "coming about",
    known?.laid && "guns laid",
    known?.inspired && `inspired for ${pluralize(known.inspired, "round")}`,
    known?.holding && "holding course",
    figures[ship.id]?.silent && "too few to man the guns",
  ];
  return [
    ship.standing,
    unseenWords(view, ship),
    casualties && `${casualties}% casualties`,
    ...(ship.standing ? [] : whileFighting),
  ]
    .filter((condition) => typeof condition === "string" && condition !== "")
    .map(String);
}

/** Who cannot see her, if we know of anyone. @param {View} view @param {Sighting} ship */
export function unseenWords(view, { id }) {
  const { unseen_by, ours } = skirmish(view);
  const blind = joinWithAnd((unseen_by[id] ?? []).map((side) => audienceName(view, side)));
  if (ours[id]?.hidden) return blind ? `hidden from ${blind}` : "hidden";
  return blind && `unseen by ${blind}`;
}

/** Return how far a chase's quarry has got, if she and a pursuer are in sight. @param {View} view */
export function leadWords(view) {
  const { lead, options } = skirmish(view);
  return lead === undefined ? "" : `Range ${lead} of ${inFeet(options.escape_range)} to escape`;
}
