/** Feet and headings, and where they lie on the chart. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Place, Pose, Wind} from "./types.js" */
import { bearing, distanceBetween } from "../chart/geometry.js";

/** @typedef {Point & {angle: number}} Lie a pose, on the chart */

/** In the chart's units. */
export const FOOT = 3;
export const HEADINGS = 16;
export const [PORT, STARBOARD] = [-1, 1];

const POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split(" ");
/** @type {Record<string, string>} */
const CARDINALS = { N: "north", E: "east", S: "south", W: "west" };

/** @param {number[]} place @returns {Point} */
export function pointOf([east, north]) {
  return { x: east * FOOT, y: -north * FOOT };
}

/** @param {Point} point @returns {Place} */
export function placeAt({ x, y }) {
  return [x / FOOT, -y / FOOT];
}

/** @param {Pose} pose @returns {Lie} */
export function lieOf({ x, y, heading }) {
  return { ...pointOf([x, y]), angle: angleOf(heading) };
}

/** @param {number} heading */
export function angleOf(heading) {
  return (heading * 360) / HEADINGS;
}

/** @param {number} heading any whole number */
export function boxed(heading) {
  return ((heading % HEADINGS) + HEADINGS) % HEADINGS;
}

/** The nearest. @param {Point} from @param {Point} to */
export function headingTo(from, to) {
  return boxed(Math.round(bearing(from, to) / angleOf(1)));
}

/** The shorter way round, clockwise being positive. @param {number} from @param {number} to */
export function turnBetween(from, to) {
  return boxed(to - from + HEADINGS / 2) - HEADINGS / 2;
}

/** @param {number} heading */
export function pointName(heading) {
  return POINTS[boxed(heading)];
}

/** `east-north-east`, which a screen reader can say. @param {number} heading */
export function pointInFull(heading) {
  return [...pointName(heading)].map((letter) => CARDINALS[letter]).join("-");
}

/** @param {Wind} wind */
export function downwind(wind) {
  return angleOf(wind.from + HEADINGS / 2) % 360;
}

/** @param {Wind} wind */
export function windName({ from, strength }) {
  return strength === "calm" ? "calm" : `${strength} from ${pointName(from)}`;
}

/** To a tenth when short, and otherwise whole. Halves go up. @param {number} feet */
export function rounded(feet) {
  return Number((feet + 1e-6).toFixed(feet < 100 ? 1 : 0));
}

/** @param {number} feet */
export function inFeet(feet) {
  return `${rounded(feet)} ft`.replace(/(\d)(\d{3} )/, "$1,$2");
}

/** `120 ft NE`. @param {Point} from @param {Point} to */
export function measured(from, to) {
  return `${inFeet(distanceBetween(from, to) / FOOT)} ${pointName(headingTo(from, to))}`;
}
