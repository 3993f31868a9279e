/**
 * Keeps the ships in a fleet that is being chosen up to date with the shipyard.
 *
 * An order holds whole designs, so this tab remembers which saved ship each one was taken from.
 */

/** @import {Design} from "#types/scalawag" */
/** @import {FleetPick} from "../types.js" */
import { sessionStore } from "../../lib/storage.js";
import { fingerprint, isSameDesign, myShips } from "./my-ships.js";

const STORAGE_KEY = "scalawag/origins";

/** Remember that a design was taken from a saved ship, and return it.
 * @param {Design} design @param {string | undefined} key */
export function rememberOrigin(design, key) {
  const hasOwnName = myShips().find((ship) => ship.key === key)?.design.name !== design.name;
  const origin = { key, hasOwnName };
  sessionStore.trySet(STORAGE_KEY, {
    ...sessionStore.get(STORAGE_KEY),
    [fingerprint(design)]: origin,
  });
  return design;
}

/** Return the saved ship that a pick was taken from, if there is one. @param {FleetPick} pick */
export function originOf(pick) {
  const key = typeof pick !== "string" && recordOf(pick)?.key;
  return key ? myShips().find((ship) => ship.key === key) : undefined;
}

/** Return a pick as she is saved, but under any name that she was given in the fleet.
 * @param {FleetPick} pick @returns {FleetPick} the same object, if nothing has changed */
export function asSaved(pick) {
  const origin = originOf(pick);
  if (!origin || typeof pick === "string") return pick;
  const saved = recordOf(pick)?.hasOwnName ? { ...origin.design, name: pick.name } : origin.design;
  return isSameDesign(saved, pick) ? pick : rememberOrigin(saved, origin.key);
}

/** @param {Design} design @returns {{key?: string, hasOwnName: boolean} | undefined} */
function recordOf(design) {
  return sessionStore.get(STORAGE_KEY)?.[fingerprint(design)];
}
