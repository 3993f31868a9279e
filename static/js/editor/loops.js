/** A stroke that comes back to where it began. */

/** @import {Point} from "../chart/geometry.js" */
import { apart, around, between, filledIn } from "../chart/geometry.js";

/** The widest gap that is still closed, as a share of the loop's lesser span. */
const GAP = 0.3;
/** Four to each square of the largest map. To fill more would only stall the page. */
const MOST_POINTS = 4 * 220 * 220;

/** Points all over its inside, or none if it is not a loop.
 * @param {Point[]} stroke @param {number} step between them @returns {Point[]} */
export function insideOf(stroke, step) {
  const { y: top, width, height } = around(stroke, 0);
  const isClosed = apart(stroke[0], stroke[stroke.length - 1]) < GAP * Math.min(width, height);
  if (!isClosed || width * height > MOST_POINTS * step ** 2) return [];

  const levels = Array.from({ length: height / step + 1 }, (_, row) => top + row * step);
  return levels.flatMap((y) =>
    crossings(stroke, y).flatMap((to, index, all) =>
      index % 2 ? filledIn([all[index - 1], to], step) : [],
    ),
  );
}

/** From west to east. @param {Point[]} loop @param {number} y */
function crossings(loop, y) {
  const points = loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length];
    return from.y > y === to.y > y ? [] : [between(from, to, (y - from.y) / (to.y - from.y))];
  });
  return points.sort((one, other) => one.x - other.x);
}
