/** Puts the game's things into words. */

/** @import {Odds, ShownWeapon, Sighting} from "#types/scalawag" */
/** @import {View} from "./types.js" */
import { audienceName } from "../game/seats.js";
import { groupBy } from "../lib/data.js";
import { joinWithAnd, percent, pluralize } from "../lib/text.js";
import { isAfloat, isSinking, silencedMounts } from "./ships.js";

/** Return one of the server's terms in words. @param {string} term such as `full_steam` */
export function inWords(term) {
  return term.replaceAll("_", " ");
}

/** Return a distance, as in `3 hexes`. @param {number} count */
export function describeHexes(count) {
  return pluralize(count, "hex", "hexes");
}

/** Return the weather in words. @param {number} fog how far a lookout sees, or 0 for no fog */
export function describeWeather(fog) {
  return fog ? `Fog: lookouts see ${describeHexes(fog)}` : "Fair weather";
}

/** Return the counts of things, as in `2 wood, 1 iron`. @param {[string, number][]} counts */
export function describeCounts(counts) {
  return counts.map(([name, count]) => `${count} ${name}`).join(", ");
}

/** @param {ShownWeapon} weapon */
function weaponName({ weapon, pounds }) {
  return `${pounds} lb ${weapon === "paixhans" ? "Paixhans" : inWords(weapon)}`;
}

/** Return some weapons, as in `2 × 9 lb cannon, 1 × 12 lb carronade`.
 * @param {ShownWeapon[]} weapons */
export function describeWeapons(weapons) {
  const kinds = [...groupBy(weapons, weaponName)];
  return kinds.map(([name, all]) => `${all.length} × ${name}`).join(", ");
}

/** Return a shot's odds, as in `72%, expect 22`. @param {Odds} odds */
export function describeOdds({ chance, expected, is_best_case }) {
  const odds = `${percent(chance)}, expect ${Math.round(expected)}`;
  return chance ? `${is_best_case ? "at best " : ""}${odds}` : "cannot hit";
}

/** Return that a ship is hidden, or whom she is unseen by, or "" if we know of neither.
 * @param {View} view @param {Sighting} ship */
export function describeConcealment(view, { id }) {
  const { unseen_by, sheets } = view.game;
  const sides = joinWithAnd((unseen_by[id] ?? []).map((side) => audienceName(view, side)));
  if (sheets[id]?.hidden) return "hidden";
  return sides && `unseen by ${sides}`;
}

/** Return a phrase for each thing that is out of the ordinary about a ship.
 * @param {View} view @param {Sighting} ship */
export function conditions(view, ship) {
  if (!isAfloat(view, ship)) return ["sunk"];
  const arrives = view.game.sheets[ship.id]?.arrives;
  return [
    isSinking(view, ship) ? "sinks as the round ends" : "",
    describeConcealment(view, ship),
    arrives ? `arrives in round ${arrives}` : "",
    ship.destroyed?.includes("mast") ? "no mast" : "",
    ship.destroyed?.includes("rudder") ? "no rudder" : "",
    ...silencedMounts(view, ship).map((mount) => `${mount} cannot fire`),
  ].filter(Boolean);
}
