/** Legs, odds and the state of a ship, in words. */

/** @import {Working} from "#types/core" */
/** @import {Leg, Ship, ShipAction, Shot, Sighting, Stage} from "#types/skirmish" */
/** @import {MovePreview, View} from "./types.js" */
import { audienceName } from "../game/seats.js";
import { sumTerms, withSign } from "../game/ship-sheet.js";
import { h } from "../lib/dom.js";
import { joinWithAnd, percent, pluralize } from "../lib/text.js";
import { inFeet } from "./compass.js";
import { shipName } from "./ships.js";

/** @type {Record<ShipAction, string>} */
const ACTION_NAMES = {
  grapple: "Grapple",
  cut: "Cut free of",
  refloat: "Refloat",
  anchor: "Drop anchor",
  weigh: "Weigh anchor",
  strike: "Strike her colours",
};

/** Return the name of an action, such as `Grapple Jackal`.
 * @param {View} view @param {Pick<Leg, "deed" | "target">} leg */
export function actionName(view, { deed = "anchor", target }) {
  return target ? `${ACTION_NAMES[deed]} ${shipName(view, target)}` : ACTION_NAMES[deed];
}

/** Return a leg's feet, with the wind's penalty if it has one. @param {Stage} stage */
export function legCost({ feet = 0, penalty }) {
  return penalty ? `${inFeet(feet)} at −${penalty}%` : inFeet(feet);
}

/** Return the turns and the feet that she has not used, if any. @param {MovePreview} plan */
export function whatIsLeft({ offers, rest }) {
  const feet = offers.feet - (rest?.feet ?? 0);
  return [
    ...(offers.turns ? [pluralize(offers.turns, "turn")] : []),
    ...(feet >= 0.1 ? [inFeet(feet)] : []),
  ];
}

/** Return a shot's chance of a hit. An enemy's Defense is secret, so it is a range.
 * @param {Shot} shot */
export function chanceToHit({ chances: [least, most] }) {
  return least === most ? percent(most) : `${Math.round(least * 100)}–${percent(most)}`;
}

/** Return a check's modifiers term by term, with what it is rolled against.
 * @param {Working} bonus @param {string | number} against */
export function checkTerms(bonus, against) {
  const roll = h("b", null, `d20 ${withSign(bonus.total)}`);
  const total = h("span.term.total", null, roll, ` against ${against}`);
  return h("div.odds", null, h("p", null, sumTerms(bonus), total));
}

/** Return the sentence that says how long a ship will hold her course. @param {Ship} ship */
export function holdingWords({ name, holding }) {
  return `${name} holds her course, for ${pluralize(holding?.rounds ?? 0, "more round")} at most.`;
}

/** Return the worst harm to her hull and to her rigging, where she has any.
 * @param {Sighting} ship */
export function worstDamage({ damage }) {
  return Object.entries(damage).flatMap(([part, boxes]) =>
    boxes.length ? `${part} ${boxes.at(-1)}` : [],
  );
}

/** Return a phrase for each thing that is out of the ordinary about a ship.
 * @param {View} view @param {Sighting} ship @returns {string[]} */
export function conditions(view, ship) {
  const { plights, ours, figures } = view.game;
  const [{ casualties, leak } = {}, known] = [plights[ship.id], ours[ship.id]];
  const grappled = (ship.grappled ?? []).map((other) => shipName(view, other));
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
  ].flatMap((condition) => condition || []);
}

/** Return who cannot see a ship, or "" if we know of nobody.
 * @param {View} view @param {Sighting} ship */
export function unseenWords(view, { id }) {
  const { unseen_by, ours } = view.game;
  const sides = joinWithAnd((unseen_by[id] ?? []).map((side) => audienceName(view, side)));
  if (ours[id]?.hidden) return sides ? `hidden from ${sides}` : "hidden";
  return sides && `unseen by ${sides}`;
}

/** Return how far a chase's quarry has got, if she and a pursuer are in sight. @param {View} view */
export function leadWords(view) {
  const { lead, options } = view.game;
  return lead === undefined ? "" : `Range ${lead} of ${inFeet(options.escape_range)} to escape`;
}
