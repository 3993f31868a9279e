/** What the server says that a ship can be built from, and the shape of its surveys. */

/** @import {Design} from "../my-ships.js" */
import { pageData } from "../../lib/dom.js";

/**
 * @typedef {object} Model A weapon on offer.
 * @property {string} weapon
 * @property {number} pounds
 * @property {string} name
 * @property {number} points
 * @property {number} damage
 * @property {Record<string, Record<string, number>>} ranges by ammunition and band
 *
 * @typedef {object} Catalogue
 * @property {Record<string, number[]>} tonnages by class
 * @property {string[]} areas
 * @property {Record<string, {cost: number, health: number}>} materials
 * @property {string[]} mounts
 * @property {Model[]} models
 * @property {Record<string, string>} ammo each in words
 * @property {number} rounds_per_weapon
 * @property {number} most_weapons
 * @property {number} most_layers
 * @property {Design} blank
 * @property {{note: string, design: Design}[]} stock
 *
 * @typedef {{spent: number, limit: number}} Budget
 *
 * @typedef {object} Survey
 * @property {string} ship_class
 * @property {Record<string, Budget>} budgets
 * @property {{reason: string, rule: {id: string, title: string}}[]} faults
 * @property {Record<string, {bare: number, total: number}>} health
 * @property {Record<string, number>} speeds
 * @property {number} turn
 * @property {Record<string, number | null>} entering
 * @property {Record<string, number>} magazine
 * @property {Record<string, number[]>} firepower by mount, from 1 hex outward
 */

/** @type {Catalogue} */
export const catalogue = pageData("catalogue");

/** @param {{weapon: string, pounds: number}} weapon */
export function modelOf({ weapon, pounds }) {
  const same = (/** @type {Model} */ model) => model.weapon === weapon && model.pounds === pounds;
  return /** @type {Model} */ (catalogue.models.find(same));
}

/** @param {number} tons */
export function classOf(tons) {
  return Object.keys(catalogue.tonnages).find((name) => catalogue.tonnages[name].includes(tons));
}
