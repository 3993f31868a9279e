/** The edges of coasts and rocks on the chart, and how far off they are. */

/** @import {Pose} from "#types/skirmish" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {View} from "./types.js" */
import { clamp, distanceBetween, lerpPoint } from "../chart/geometry.js";
import { chartPose, pointOf } from "./compass.js";

/** @typedef {[Point, Point]} Edge */

/** Return a polygon's edges. @param {Point[]} corners @returns {Edge[]} */
export function edgesOf(corners) {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}

/** Return the edges of each coast, and then of each rock. @param {View} view */
export function landEdges(view) {
  const { coasts, rocks } = view.game.shore;
  return [...coasts, ...rocks].map((outline) => edgesOf(outline.map(pointOf)));
}

/** Return the nearest point of any coast or rock, if there is one.
 * @param {View} view @param {Pose} pose */
export function nearestLand(view, pose) {
  return nearestPointOn(landEdges(view).flat(), chartPose(pose));
}

/** Return the point on some edges that is nearest to another.
 * @param {Edge[]} edges @param {Point} from @returns {Point | undefined} */
export function nearestPointOn(edges, from) {
  const points = edges.map(([start, end]) => {
    const along = (from.x - start.x) * (end.x - start.x) + (from.y - start.y) * (end.y - start.y);
    return lerpPoint(start, end, clamp(along / (distanceBetween(start, end) ** 2 || 1), 0, 1));
  });
  return points.reduce(
    (best, each) => (distanceBetween(each, from) < distanceBetween(best, from) ? each : best),
    points[0],
  );
}
