/** Finds room for a name on the chart. */

/** @import {Point, Rect} from "./geometry.js" */
import { clamp, ORIGIN, toward } from "./geometry.js";

/** @typedef {{width: number, height: number}} Extent */

/** Return the font size, in chart units, that is legible at a scale. @param {number} scale */
export function letterSize(scale) {
  return Math.max(11, clamp(9 + scale * 8, 12, 15) / scale);
}

/** Return an estimate of the width and height of some words.
 * @param {string} words @param {number} size @returns {Extent} */
export function textExtent(words, size) {
  return { width: words.length * size * 0.52, height: size };
}

/** Return a box that lies just beyond a distance from a place.
 * @param {Point} place @param {number} angle @param {number} distance @param {Extent} extent
 * @returns {Rect} */
export function boxBeyond(place, angle, distance, extent) {
  const from = toward(place, angle, distance);
  const { x, y } = toward(ORIGIN, angle, 1);
  const [across, down] = [clamp(x * 1.6, -1, 1) - 1, clamp(y * 1.6, -1, 1) - 1];
  return {
    ...extent,
    x: from.x + (across * extent.width) / 2,
    y: from.y + (down * extent.height) / 2,
  };
}

/** Return the first of the boxes that are least overlapped or cut off.
 * @param {Rect[]} boxes @param {Rect[]} taken @param {Rect} visible */
export function clearestBox(boxes, taken, visible) {
  const costs = boxes.map((box) => {
    const cutOff = box.width * box.height - overlap(box, visible);
    return Math.round(taken.reduce((sum, other) => sum + overlap(box, other), cutOff) / 50);
  });
  return boxes[costs.indexOf(Math.min(...costs))];
}

/** Return the clearest of the boxes, and add it to `taken` so that later labels avoid it.
 * @param {Rect[]} boxes @param {Rect[]} taken @param {Rect} visible */
export function claimBox(boxes, taken, visible) {
  const box = clearestBox(boxes, taken, visible);
  taken.push(box);
  return box;
}

/** Return the attributes of a text that fills a box. @param {Rect} box */
export function textProps({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height * 0.8, style: { "font-size": `${height}px` } };
}

/** @param {Rect} one @param {Rect} other */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
