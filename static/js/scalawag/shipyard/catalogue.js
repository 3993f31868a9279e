/** What the server says that a ship can be built from. */

/** @import {Catalogue, Weapon, WeaponModel} from "#types/scalawag" */
import { pageData } from "../../lib/dom.js";

/** @type {Catalogue} */
export const catalogue = pageData("catalogue");

/** Return the catalogue's entry for a weapon. @param {Weapon} weapon */
export function modelOf({ weapon, pounds }) {
  const same = (/** @type {WeaponModel} */ model) =>
    model.weapon === weapon && model.pounds === pounds;
  return /** @type {WeaponModel} */ (catalogue.models.find(same));
}

/** Return the class of a ship of some tonnage. @param {number} tons */
export function classOf(tons) {
  return Object.entries(catalogue.tonnages).find(([, tonnages]) => tonnages.includes(tons))?.[0];
}
