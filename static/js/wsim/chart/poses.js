/** Where a ship lies on the chart: her hexes, her points and her angles. */

/** @import {Broadside, Position} from "#types/wsim" */
/** @import {Point} from "../../chart/geometry.js" */
import { svgTransform, toward } from "../../chart/geometry.js";
import { centre, neighbour, SPAN } from "../../chart/hex/grid.js";

/** @typedef {Point & {angle: number}} Pose the centre of the bow's hex, and the heading */

/** Return a position as a point and an angle on the chart.
 * @param {Position} position @returns {Pose} */
export function poseOf({ bow, heading }) {
  return { ...centre(bow), angle: heading * 60 };
}

/** Return the hexes of her bow and her stern. @param {Position} position */
export function hexesOf({ bow, heading }) {
  return [bow, neighbour(bow, (heading + 3) % 6)];
}

/** Return the middle of a ship that has a pose. @param {Pose} pose */
export function amidships(pose) {
  return toward(pose, pose.angle, -SPAN / 2);
}

/** Return the middle of a ship that lies at a position. @param {Position} position */
export function middleOf(position) {
  return amidships(poseOf(position));
}

/** Return the angle straight out from one of her sides.
 * @param {Pose} pose @param {Broadside} side */
export function abeam({ angle }, side) {
  return angle + (side === "port" ? -90 : 90);
}

/** Return the transform that puts a drawing of a ship at a position. @param {Position} position */
export function placedAt({ bow, heading }) {
  return svgTransform(centre(bow), heading * 60);
}
