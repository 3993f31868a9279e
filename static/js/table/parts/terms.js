/** Sea terms that explain themselves where they appear. */

/** @import {Child} from "../../dom.js" */
/** @import {Context} from "../types.js" */

/** @param {Context} _context @param {Child} part @returns {Child} */
export function glossed(_context, part) {
  return part;
}
