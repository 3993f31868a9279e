/** The guide to a game's first scenario. */

/** @import {Child} from "../../dom.js" */
/** @import {Context} from "../types.js" */

/** @param {Context} _context @returns {Child} */
export function guide(_context) {
  return null;
}
