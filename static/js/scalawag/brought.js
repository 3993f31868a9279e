/**
 * Keeps the ships in a fleet that is being chosen up to date with the shipyard.
 *
 * An order holds whole designs, so this tab remembers which saved ship each one was taken from.
 */

/** @import {Design} from "./my-ships.js" */
/** @import {Pick} from "./types.js" */
import { sessionStore } from "../lib/storage.js";
import { fingerprint, isSameDesign, myShips } from "./my-ships.js";

const ORIGINS = "scalawag/origins";

/** Remember that a design was taken from a saved ship, and return it.
 * @param {Design} design @param {string | undefined} key */
export function takenFrom(design, key) {
  const hasOwnName = myShips().find((ship) => ship.key === key)?.design.name !== design.name;
  const origin = { key, hasOwnName };
  sessionStore.trySet(ORIGINS, { ...sessionStore.get(ORIGINS), [fingerprint(design)]: origin });
  return design;
}

/** Return the saved ship that a pick was taken from, if there is one. @param {Pick} pick */
export function originOf(pick) {
  const key = typeof pick !== "string" && recordOf(pick)?.key;
  return key ? myShips().find((ship) => ship.key === key) : undefined;
}

/** Return a pick as she is saved, but under any name that she was given in the fleet.
 * @param {Pick} pick @returns {Pick} the same object, if nothing has changed */
export function asSaved(pick) {
  const origin = originOf(pick);
  if (!origin || typeof pick === "string") return pick;
  const saved = recordOf(pick)?.hasOwnName ? { ...origin.design, name: pick.name } : origin.design;
  return isSameDesign(saved, pick) ? pick : takenFrom(saved, origin.key);
}

/** @param {Design} design @returns {{key?: string, hasOwnName: boolean} | undefined} */
function recordOf(design) {
  return sessionStore.get(ORIGINS)?.[fingerprint(design)];
}
