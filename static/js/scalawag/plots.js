/** The moves that were plotted in this round for ships other than the one at the helm. */

/** @import {Command, View} from "../table/types.js" */
import { sessionStore } from "../lib/storage.js";

const SHELF = `scalawag/plots${location.pathname}`;

/** By seat. It is read once, so that plots are kept even where the browser stores nothing.
 * @type {Record<number, {round: string, moves: Record<string, Command>}>} */
const kept = sessionStore.get(SHELF) ?? {};

/** Return a name for the round that a rewind or a new scene changes. @param {View} view */
function roundOf({ scene, dice_hash, turn }) {
  return `${scene}/${dice_hash}/${turn}`;
}

/** Return the moves that a seat has put by in this round, by ship.
 * @param {View} view @param {number} seat @returns {Record<string, Command>} */
export function plotsOf(view, seat) {
  return kept[seat]?.round === roundOf(view) ? kept[seat].moves : {};
}

/** Keep a move in place of any that her ship had.
 * @param {View} view @param {number} seat @param {Command} move */
export function putBy(view, seat, move) {
  kept[seat] = { round: roundOf(view), moves: { ...plotsOf(view, seat), [move.ship]: move } };
  sessionStore.trySet(SHELF, kept);
}
