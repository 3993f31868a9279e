/** Making a fair outline of what a hand has drawn. */

/** @import {Point} from "../../chart/geometry.js" */
import { distanceBetween } from "../../chart/geometry.js";

/** @param {Point[]} points @param {number} gap the least between neighbours */
export function thinned([first, ...rest], gap) {
  const kept = [first];
  for (const point of rest) {
    if (distanceBetween(point, kept[kept.length - 1]) >= gap) kept.push(point);
  }
  return kept;
}

/** @param {Point[]} corners @returns {[Point, Point][]} */
function edgesOf(corners) {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}

/** Twice a triangle's area. Its sign says which side of a line the point is on.
 * @param {[Point, Point]} edge @param {Point} point */
function sweep([from, to], point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** @param {Point[]} corners */
function area(corners) {
  return Math.abs(edgesOf(corners).reduce((sum, edge) => sum + sweep(edge, corners[0]), 0)) / 2;
}

/** Touching counts, unless they lie along one line. @param {[Point, Point]} one @param {[Point, Point]} other */
function cross(one, other) {
  const straddles = (/** @type {[Point, Point]} */ edge, /** @type {Point[]} */ [from, to]) =>
    Math.sign(sweep(edge, from)) !== Math.sign(sweep(edge, to));
  return straddles(one, other) && straddles(other, one);
}

/** A hand overshoots where it began. Wherever the line crosses itself, the smaller loop is cut off.
 * @param {Point[]} corners @returns {Point[]} */
export function untangled(corners) {
  const edges = edgesOf(corners);
  for (const [first, edge] of edges.entries()) {
    const isApart = (/** @type {number} */ at) => at > first + 1 && at - first < edges.length - 1;
    const second = edges.findIndex((other, at) => isApart(at) && cross(edge, other));
    if (second < 0) continue;

    const loop = corners.slice(first + 1, second + 1);
    const rest = corners.toSpliced(first + 1, second - first);
    return untangled(area(loop) > area(rest) ? loop : rest);
  }
  return corners;
}

/** @param {Point[]} corners @param {Point} point */
export function encloses(corners, point) {
  const isDueEast = (/** @type {[Point, Point]} */ [from, to]) =>
    from.y > point.y !== to.y > point.y && sweep([from, to], point) > 0 === to.y > from.y;
  return edgesOf(corners).filter(isDueEast).length % 2 === 1;
}
