/** @import {Entry} from "./types.js" */

/** The log since the last rewind or new scene. What came before is not this chart's story.
 * @param {Entry[]} log */
export function recent(log) {
  return log.slice(log.findLastIndex(({ kind }) => kind === "fresh_start") + 1);
}
