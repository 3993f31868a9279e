/** Puts a design into words. */

/** @import {Area, Design, Material, Weapon} from "#types/scalawag" */
import { catalogue, classOf, modelOf } from "./catalogue.js";

/** Return one of the server's terms as a title, as `Full steam` for `full_steam`.
 * @param {string} word */
export function titleOf(word) {
  return word[0].toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** Return a design's class and tonnage in words. @param {Design} design */
export function describeHull({ tons }) {
  return `A ${classOf(tons)} of ${tons} tons`;
}

/** Return the armor on an area, as in `2 wood, 1 iron`.
 * @param {Design} design @param {Area} area */
export function describeArmor(design, area) {
  const layers = design.armor[area] ?? {};
  const materials = /** @type {Material[]} */ (Object.keys(catalogue.materials));
  const laid = materials.filter((material) => layers[material]);
  return laid.map((material) => `${layers[material]} ${material}`).join(", ");
}

/** Return the last hex of each of a weapon's range bands, as in `7 / 14 / 21`.
 * @param {Weapon} weapon */
export function describeBands(weapon) {
  return Object.values(modelOf(weapon).ranges[weapon.ammo] ?? {}).join(" / ");
}
