/** The scenarios that this browser keeps. */

/** @import {Scenario as BaseScenario} from "#types/core" */
import { localStore } from "../lib/storage.js";

/**
 * A scenario's file. Each game adds fields of its own.
 * @typedef {BaseScenario & Record<string, any>} Scenario
 */

const STORAGE_KEY = "scenarios";

/** Return the saved scenarios, oldest first. The server had validated each when it was saved.
 * @returns {Scenario[]} */
export function myScenarios() {
  return localStore.get(STORAGE_KEY) ?? [];
}

/** Return a hash that changes whenever the saved scenario does, or "" if there is none.
 * @param {string} id */
export function versionOf(id) {
  const saved = myScenarios().find((scenario) => scenario.id === id);
  if (!saved) return "";
  const add = (/** @type {number} */ hash, /** @type {string} */ letter) =>
    (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return String([...JSON.stringify(saved)].reduce(add, 0));
}

/** Save a scenario in place of the one with its id. If there is no room it throws, and nothing
 * changes.
 * @param {Scenario} scenario */
export function saveScenario(scenario) {
  const all = myScenarios();
  const place = all.findIndex(({ id }) => id === scenario.id);
  all[place < 0 ? all.length : place] = scenario;
  try {
    localStore.set(STORAGE_KEY, all);
  } catch {
    throw new Error("This browser’s storage is full. Download the scenario, or delete another.");
  }
}

/** Delete a saved scenario. @param {string} id */
export function deleteScenario(id) {
  const others = myScenarios().filter((scenario) => scenario.id !== id);
  localStore.set(STORAGE_KEY, others);
}
