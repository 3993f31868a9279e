/** A plan, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Deed, Leg, Plan, Shot, Stage} from "./types.js" */
import { counted, percent } from "../words.js";
import { inFeet } from "./compass.js";
import { nameOf } from "./fleet.js";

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

/** @param {Plan} plan */
export function whatIsLeft({ offers, rest }) {
  const feet = Math.max(0, offers.feet - (rest?.feet ?? 0));
  return [`${counted(offers.turns, "turn")} left`, `${inFeet(feet)} left`];
}

/** An enemy's Defense is her secret, so it is a range. @param {Shot} shot */
export function chanceToHit({ chances: [least, most] }) {
  return least === most ? percent(most) : `${Math.round(least * 100)}–${percent(most)}`;
}
