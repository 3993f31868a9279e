/** The game's terms, in words. */

/** @import {Odds, Shown} from "./types.js" */
import { groupBy } from "../lib/data.js";
import { percent, pluralize } from "../lib/text.js";

/** @param {string} term such as `full_steam` */
export function spoken(term) {
  return term.replaceAll("_", " ");
}

/** @param {Shown} weapon */
function weaponName({ weapon, pounds }) {
  return `${pounds} lb ${weapon === "paixhans" ? "Paixhans" : spoken(weapon)}`;
}

/** @param {number} fog */
export function weatherWords(fog) {
  return fog ? `Fog: lookouts see ${pluralize(fog, "hex", "hexes")}` : "Fair weather";
}

/** `2 × 9 lb cannon, 1 × 12 lb carronade` @param {Shown[]} weapons */
export function armament(weapons) {
  const kinds = [...groupBy(weapons, weaponName)];
  return kinds.map(([name, all]) => `${all.length} × ${name}`).join(", ");
}

/** @param {Odds} odds */
export function prospect({ chance, expected, is_best_case }) {
  const odds = `${percent(chance)}, expect ${Math.round(expected)}`;
  return chance ? `${is_best_case ? "at best " : ""}${odds}` : "cannot hit";
}
