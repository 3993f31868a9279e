/** The designs that this browser has saved, called "my ships", and those that come from files. */

/** @import {Design, Survey} from "#types/scalawag" */
import { randomKey } from "../../lib/data.js";
import { fetchJson } from "../../lib/io.js";
import { localStore } from "../../lib/storage.js";

/** @typedef {{key: string, design: Design}} SavedShip */

const STORAGE_KEY = "scalawag/ships";
/** The length that leaves room for a number, within the longest name that a design may have. */
const LONGEST_STEM = 74;

const NO_ROOM = "This browser’s storage is full. Download her, or delete another ship.";

/** Return the saved ships, oldest first. They may be over their budgets. @returns {SavedShip[]} */
export function myShips() {
  return localStore.get(STORAGE_KEY) ?? [];
}

/** Return whether another tab's change to the storage was to my ships.
 * @param {StorageEvent} event */
export function changesMyShips({ key }) {
  return key === null || key.endsWith(STORAGE_KEY);
}

/**
 * Save a design, or throw if there is no room. A new ship whose name is taken gets a number.
 * A design is kept whole, with its `format`, so that every later release can open it.
 * @param {Design} design
 * @param {string} [key] of the ship that it replaces
 * @returns {string} its key
 */
export function saveShip(design, key = randomKey()) {
  const ships = myShips();
  const place = ships.findIndex((ship) => ship.key === key);
  if (place >= 0) ships[place] = { key, design };
  else ships.push({ key, design: { ...design, name: freeName(design.name) } });
  try {
    localStore.set(STORAGE_KEY, ships);
  } catch {
    throw new Error(NO_ROOM);
  }
  return key;
}

/** Save a design from a file, unless she is saved already, and return her key.
 * Return nothing if a different ship has her name, since only her owner can settle that.
 * @param {Design} design */
export function importShip(design) {
  const saved = savedUnderName(design);
  if (!saved) return saveShip(design);
  return isSameDesign(saved.design, design) ? saved.key : undefined;
}

/** Return the saved ship that has a design's name. Of several, it prefers one that is the same.
 * @param {Design} design */
export function savedUnderName(design) {
  const named = myShips().filter((ship) => isSameName(ship.design.name, design.name));
  return named.find((ship) => isSameDesign(ship.design, design)) ?? named.at(-1);
}

/** Return the name, with a number if a saved ship has it. @param {string} name */
export function freeName(name) {
  return isTaken(name) ? copyName(name) : name;
}

/** Return the name with the lowest number that no saved ship has. @param {string} name */
export function copyName(name) {
  const stem = [...name.replace(/ \d+$/, "")].slice(0, LONGEST_STEM).join("");
  let number = 2;
  while (isTaken(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/** @param {string} name */
function isTaken(name) {
  return myShips().some(({ design }) => isSameName(design.name, name));
}

/** Return whether two names differ in nothing but capitals.
 * @param {string} one @param {string} other */
export function isSameName(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}

/** Return a design as text that does not depend on the order of its fields.
 * @param {Design | undefined} design */
export function fingerprint(design) {
  const byName = (
    /** @type {[string, unknown]} */ [one],
    /** @type {[string, unknown]} */ [other],
  ) => (one < other ? -1 : 1);
  return JSON.stringify(design, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byName)) : value,
  );
}

/** Return whether two designs are alike in every field.
 * @param {Design | undefined} one @param {Design | undefined} other */
export function isSameDesign(one, other) {
  return fingerprint(one) === fingerprint(other);
}

/** Delete a saved ship. @param {string} key */
export function deleteShip(key) {
  const others = myShips().filter((ship) => ship.key !== key);
  localStore.set(STORAGE_KEY, others);
}

/** Return the design in a file, even if she is over her budgets.
 * @param {File} file @returns {Promise<Design>} */
export async function readDesign(file) {
  return (await fetchSurvey(file)).design;
}

/** Have the server read and survey a design, or reject with an error that names the cause.
 * @param {Blob | string} body a design file
 * @returns {Promise<{design: Design, survey: Survey}>} */
export function fetchSurvey(body) {
  return fetchJson("/api/designs", body);
}
