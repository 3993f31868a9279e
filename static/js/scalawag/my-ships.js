/** The designs that this browser keeps, and those that come from files. */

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

/** The server refuses a file over 1 MB, and needs no more than this of one to see that it is. */
const MOST_SENT = 1024 * 1024 + 1;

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
  return (await askSurveyor(file.slice(0, MOST_SENT))).design;
}

/**
 * Rejects with an error that names the cause.
 * @param {Blob | string} body a design file
 * @returns {Promise<{design: Design, survey: any}>}
 */
export async function askSurveyor(body) {
  const answer = await fetch("/api/designs", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer." }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** `randomUUID` is missing from a page that is shared over plain HTTP. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
