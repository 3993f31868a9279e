/** How the shipyard says things. */

/** @import {Design, Weapon} from "../my-ships.js" */
import { catalogue, classOf, modelOf } from "./catalogue.js";

/** `Full steam`, from `full_steam`. @param {string} word */
export function titled(word) {
  return word[0].toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** @param {Design} design */
export function rating({ tons }) {
  return `A ${classOf(tons)} of ${tons} tons`;
}

/** @param {Design} design @param {string} area */
export function armorOn(design, area) {
  const layers = design.armor[area] ?? {};
  const laid = Object.keys(catalogue.materials).filter((material) => layers[material]);
  return laid.map((material) => `${layers[material]} ${material}`).join(", ");
}

/** The last hex of each band, such as `7 / 14 / 21`. @param {Weapon} weapon */
export function bandsOf(weapon) {
  return Object.values(modelOf(weapon).ranges[weapon.ammo] ?? {}).join(" / ");
}
