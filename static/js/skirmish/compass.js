/** Feet, headings and winds: where they are on the chart, and how they are written. */

/** @import {Pose, Strength, Wind} from "#types/skirmish" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {ChartPose} from "../chart/timeline.js" */
/** @import {Place} from "./types.js" */
import { bearing, distanceBetween, svgTransform } from "../chart/geometry.js";

/** The length of a foot, in the chart's units. */
export const FOOT = 3;
export const HEADINGS = 16;
export const [PORT, STARBOARD] = [-1, 1];
/** How hard the rose shows each strength of wind to blow. @type {Record<Strength, number>} */
export const WIND_FORCES = { calm: 0, light: 0.16, moderate: 0.45, strong: 0.66, gale: 1 };

const POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split(" ");
/** @type {Record<string, string>} */
const CARDINALS = { N: "north", E: "east", S: "south", W: "west" };

/** Return the point on the chart for a place in feet. @param {number[]} place @returns {Point} */
export function pointOf([east, north]) {
  return { x: east * FOOT, y: -north * FOOT };
}

/** Return the place in feet for a point on the chart. @param {Point} point @returns {Place} */
export function placeAt({ x, y }) {
  return [x / FOOT, -y / FOOT];
}

/** Return a pose as a point and an angle on the chart. @param {Pose} pose @returns {ChartPose} */
export function chartPose({ x, y, heading }) {
  return { ...pointOf([x, y]), angle: angleOf(heading) };
}

/** Return the transform that draws at a point in pixels, whatever the zoom.
 * @param {Point} point @param {number} scale @param {number} [angle] */
export function pixelTransform(point, scale, angle) {
  return `${svgTransform(point, angle)} scale(${1 / scale})`;
}

/** Return a heading as an angle in degrees. @param {number} heading */
export function angleOf(heading) {
  return (heading * 360) / HEADINGS;
}

/** Return the same heading, from 0 to 15. @param {number} heading any whole number */
export function wrapHeading(heading) {
  return ((heading % HEADINGS) + HEADINGS) % HEADINGS;
}

/** Return the heading nearest to the line between two points.
 * @param {Point} from @param {Point} to */
function headingTo(from, to) {
  return wrapHeading(Math.round(bearing(from, to) / angleOf(1)));
}

/** Return the shorter turn from one heading to another, clockwise being positive.
 * @param {number} from @param {number} to */
export function turnBetween(from, to) {
  return wrapHeading(to - from + HEADINGS / 2) - HEADINGS / 2;
}

/** Return a heading's short name, such as `ENE`. @param {number} heading */
export function pointName(heading) {
  return POINTS[wrapHeading(heading)];
}

/** Return a heading's full name, such as `east-north-east`, which a screen reader can say.
 * @param {number} heading */
export function pointInFull(heading) {
  return [...pointName(heading)].map((letter) => CARDINALS[letter]).join("-");
}

/** Return the angle that a wind blows toward. @param {Wind} wind */
export function downwind(wind) {
  return angleOf(wind.from + HEADINGS / 2) % 360;
}

/** Return a wind in a few words, such as `strong from NE`. @param {Wind} wind */
export function windName({ from, strength }) {
  return strength === "calm" ? "calm" : `${strength} from ${pointName(from)}`;
}

/** Round a distance: to a tenth under 100 ft, and otherwise whole. Halves go up.
 * @param {number} feet */
export function roundFeet(feet) {
  return Number((feet + 1e-6).toFixed(feet < 100 ? 1 : 0));
}

/** Format a distance, such as `1,200 ft`. @param {number} feet */
export function inFeet(feet) {
  return `${roundFeet(feet)} ft`.replace(/(\d)(\d{3} )/, "$1,$2");
}

/** Return a line's length and direction, such as `120 ft NE`.
 * @param {Point} from @param {Point} to */
export function describeLine(from, to) {
  return `${inFeet(distanceBetween(from, to) / FOOT)} ${pointName(headingTo(from, to))}`;
}
