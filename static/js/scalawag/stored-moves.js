/** Stores the moves that were plotted in this round for ships other than the one being moved. */

/** @import {Move} from "#types/scalawag" */
/** @import {View} from "./types.js" */
import { sessionStore } from "../lib/storage.js";

const STORAGE_KEY = `scalawag/plots${location.pathname}`;

/** The moves by seat. They are read once, so that they last even where the browser stores nothing.
 * @type {Record<number, {round: string, moves: Record<string, Move>}>} */
const bySeat = sessionStore.get(STORAGE_KEY) ?? {};

/** Return a name for the round that a rewind or a new scene changes. @param {View} view */
function roundOf({ scene, dice_hash, turn }) {
  return `${scene}/${dice_hash}/${turn}`;
}

/** Return the moves that a seat has stored in this round, by ship.
 * @param {View} view @param {number} seat @returns {Record<string, Move>} */
export function storedMoves(view, seat) {
  return bySeat[seat]?.round === roundOf(view) ? bySeat[seat].moves : {};
}

/** Store a move in place of any that its ship had.
 * @param {View} view @param {number} seat @param {Move} move */
export function storeMove(view, seat, move) {
  bySeat[seat] = { round: roundOf(view), moves: { ...storedMoves(view, seat), [move.ship]: move } };
  sessionStore.trySet(STORAGE_KEY, bySeat);
}
