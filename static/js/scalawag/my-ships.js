/** The designs that this browser keeps, and those that come from files. */

import { ask, newKey } from "../documents.js";
import { forGood } from "../memory.js";

/**
 * @typedef {{mount: string, weapon: string, pounds: number, ammo: string}} Weapon
 * @typedef {object} Design
 * @property {number} format
 * @property {string} ruleset
 * @property {string} name
 * @property {number} tons
 * @property {Record<string, Record<string, number>>} armor layers, by area and material
 * @property {Weapon[]} weapons
 * @typedef {{key: string, design: Design}} Kept
 */

const SHELF = "scalawag/ships";

/** Oldest first. They may be over their budgets. @returns {Kept[]} */
export function myShips() {
  return forGood.get(SHELF) ?? [];
}

/**
 * A design is kept whole, with its `format`, so that every later release can open it.
 * @param {Design} design
 * @param {string} [key] of the ship that it replaces
 * @returns {string} its key
 */
export function keepShip(design, key = newKey()) {
  const ships = myShips();
  const place = ships.findIndex((ship) => ship.key === key);
  ships[place < 0 ? ships.length : place] = { key, design };
  forGood.set(SHELF, ships);
  return key;
}

/** @param {string} key */
export function forgetShip(key) {
  const others = myShips().filter((ship) => ship.key !== key);
  forGood.set(SHELF, others);
}

/** A design that is over its budgets is read all the same.
 * @param {File} file @returns {Promise<Design>} */
export async function readDesign(file) {
  return (await askSurveyor(file)).design;
}

/**
 * Rejects with an error that names the cause.
 * @param {Blob | string} body a design file
 * @returns {Promise<{design: Design, survey: any}>}
 */
export function askSurveyor(body) {
  return ask("/api/designs", body);
}
