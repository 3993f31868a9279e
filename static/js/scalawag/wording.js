/** The game's terms, in words. */

/** @import {Odds, Shown} from "./types.js" */
import { percent } from "../words.js";

/** @param {string} term such as `full_steam` */
export function spoken(term) {
  return term.replaceAll("_", " ");
}

/** @param {Shown} weapon */
export function weaponName({ weapon, pounds }) {
  return `${pounds} lb ${weapon === "paixhans" ? "Paixhans" : spoken(weapon)}`;
}

/** @param {Odds} odds */
export function prospect({ chance, expected }) {
  return chance ? `${percent(chance)}, expect ${Math.round(expected)}` : "cannot hit";
}
