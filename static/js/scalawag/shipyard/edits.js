/** Changes to a design. Each returns a new one. */

/** @import {Design, Weapon} from "../my-ships.js" */
import { catalogue } from "./catalogue.js";

/** @param {Design} design @param {string} area @param {string} material @param {number} count */
export function withLayers(design, area, material, count) {
  const layers = Object.entries({ ...design.armor[area], [material]: count });
  const laid = Object.fromEntries(layers.filter(([, each]) => each > 0));
  return withArmor(design, { ...design.armor, [area]: laid });
}

/** @param {Design} design @param {string} area */
export function armoredAllOverLike(design, area) {
  const layers = design.armor[area] ?? {};
  return withArmor(design, Object.fromEntries(catalogue.areas.map((each) => [each, layers])));
}

/** @param {Design} design @param {Design["armor"]} armor @returns {Design} */
export function withArmor(design, armor) {
  const armored = Object.entries(armor).filter(([, layers]) => Object.keys(layers).length);
  return { ...design, armor: Object.fromEntries(armored) };
}

/** @param {Design} design @param {string} mount */
export function weaponsOn(design, mount) {
  return design.weapons.filter((weapon) => weapon.mount === mount);
}

/** @param {Design} design @param {string} mount @param {Weapon[]} battery @returns {Design} */
export function withBattery(design, mount, battery) {
  const weapons = catalogue.mounts.flatMap((each) =>
    each === mount ? battery.map((weapon) => ({ ...weapon, mount })) : weaponsOn(design, each),
  );
  return { ...design, weapons };
}
