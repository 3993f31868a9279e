/** Changes to a design. Each returns a new one. */

/** @import {Area, Design, Mount, Weapon} from "#types/scalawag" */
import { catalogue } from "./catalogue.js";

/** Return a design with so many layers of a material on an area.
 * @param {Design} design @param {Area} area @param {string} material @param {number} count */
export function withLayers(design, area, material, count) {
  const layers = Object.entries({ ...design.armor[area], [material]: count });
  const laid = Object.fromEntries(layers.filter(([, each]) => each > 0));
  return withArmor(design, { ...design.armor, [area]: laid });
}

/** Return a design with one area's armor on every area.
 * @param {Design} design @param {Area} area */
export function withSameArmorAllOver(design, area) {
  const layers = design.armor[area] ?? {};
  return withArmor(design, Object.fromEntries(catalogue.areas.map((each) => [each, layers])));
}

/** Return a design with new armor, leaving out the areas that have none.
 * @param {Design} design @param {Design["armor"]} armor @returns {Design} */
export function withArmor(design, armor) {
  const armored = Object.entries(armor).filter(([, layers]) => Object.keys(layers).length);
  return { ...design, armor: Object.fromEntries(armored) };
}

/** Return the weapons that a design has on a mount. @param {Design} design @param {string} mount */
export function weaponsOn(design, mount) {
  return design.weapons.filter((weapon) => weapon.mount === mount);
}

/** Return a design with other weapons on a mount.
 * @param {Design} design @param {Mount} mount @param {Weapon[]} battery @returns {Design} */
export function withBattery(design, mount, battery) {
  const weapons = catalogue.mounts.flatMap((each) =>
    each === mount ? battery.map((weapon) => ({ ...weapon, mount })) : weaponsOn(design, each),
  );
  return { ...design, weapons };
}
