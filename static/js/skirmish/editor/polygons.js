/** Making a simple polygon of a line that was drawn by hand. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Edge} from "../shore.js" */
import { distanceBetween } from "../../chart/geometry.js";
import { edgesOf } from "../shore.js";

/** Return the points, less any that is within a gap of the last one kept.
 * @param {Point[]} points @param {number} gap */
export function thinOut([first, ...rest], gap) {
  const kept = [first];
  for (const point of rest) {
    if (distanceBetween(point, kept[kept.length - 1]) >= gap) kept.push(point);
  }
  return kept;
}

/** Return twice the area of the triangle that an edge makes with a point. Its sign says which side
 * of the edge the point is on.
 * @param {Edge} edge @param {Point} point */
function signedArea([from, to], point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** @param {Point[]} corners */
function area(corners) {
  return (
    Math.abs(edgesOf(corners).reduce((sum, edge) => sum + signedArea(edge, corners[0]), 0)) / 2
  );
}

/** Return whether two edges cross. Touching counts, unless they lie along one line.
 * @param {Edge} one @param {Edge} other */
function edgesCross(one, other) {
  const straddles = (/** @type {Edge} */ edge, /** @type {Point[]} */ [from, to]) =>
    Math.sign(signedArea(edge, from)) !== Math.sign(signedArea(edge, to));
  return straddles(one, other) && straddles(other, one);
}

/** Return the corners with the smaller loop cut off wherever the outline crosses itself, as it does
 * when a hand overshoots where it began.
 * @param {Point[]} corners @returns {Point[]} */
export function untangle(corners) {
  const edges = edgesOf(corners);
  for (const [first, edge] of edges.entries()) {
    const isApart = (/** @type {number} */ at) => at > first + 1 && at - first < edges.length - 1;
    const second = edges.findIndex((other, at) => isApart(at) && edgesCross(edge, other));
    if (second < 0) continue;

    const loop = corners.slice(first + 1, second + 1);
    const rest = corners.toSpliced(first + 1, second - first);
    return untangle(area(loop) > area(rest) ? loop : rest);
  }
  return corners;
}

/** Return whether a point is inside a polygon. @param {Point[]} corners @param {Point} point */
export function encloses(corners, point) {
  const isDueEast = (/** @type {Edge} */ [from, to]) =>
    from.y > point.y !== to.y > point.y && signedArea([from, to], point) > 0 === to.y > from.y;
  return edgesOf(corners).filter(isDueEast).length % 2 === 1;
}
