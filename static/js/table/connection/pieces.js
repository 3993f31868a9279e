/** Joins the pieces of a large state or update, so that the page never draws half of one. */

/** @import {Frame} from "../types.js" */

/** The pieces of one socket's message that have come so far. */
export class Pieces {
  /** @type {Extract<Frame, {type: "state" | "update"}> | null} */
  #unfinished = null;

  /** Take a message, and return the whole frame, or null if more of it is to come.
   * @param {Frame} piece @returns {Frame | null} */
  add(piece) {
    if (piece.type !== "state" && piece.type !== "update") return piece;

    const frame = this.#unfinished ?? piece;
    if (frame !== piece) {
      mergeInto(frame.view, piece.view);
      frame.log = [...frame.log, ...piece.log];
    }
    this.#unfinished = piece.more ? frame : null;
    return piece.more ? null : frame;
  }
}

/** Add one part of a view or a patch to the others. They share only the keys of objects that were
 * split. Unlike a merge patch, it keeps nulls.
 * @param {Record<string, any>} whole @param {Record<string, any>} part */
function mergeInto(whole, part) {
  for (const [key, value] of Object.entries(part)) {
    if (Object.hasOwn(whole, key)) mergeInto(whole[key], value);
    else whole[key] = value;
  }
}
